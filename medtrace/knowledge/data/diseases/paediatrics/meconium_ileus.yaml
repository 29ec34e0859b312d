# Model-written; not reviewed by a clinician.
name: Meconium ileus
icd10cm: E84.11
urgency: emergency
department: paediatrics
summary: >-
  A newborn with cystic fibrosis, or a family history of it, has a distended abdomen and bilious vomiting and passes no
  meconium. The rectum is empty, with normal tone and no explosive stool. Radiograph shows dilated small bowel with a
  soap-bubble pattern in the right lower quadrant, and contrast enema shows a microcolon with pellets of inspissated
  meconium in the ileum.
per_100k: 0.1
age: {newborn: 1, infant: 0.003, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [hours, days]
findings:
  delayed_meconium: 0.95
  abdominal_distension: 0.94
  bilious_vomiting: 0.8
  poor_feeding: 0.4
  empty_rectum: 0.3
  cystic_fibrosis: 0.4
  raised_sweat_chloride: 0.4
  family_similar_illness: 0.15
  polyhydramnios: 0.15
  dilated_small_bowel: 0.78
  microcolon: 0.82
  squirt_sign: 0.01
  aganglionosis: 0.01
settled_by: [Water-soluble contrast enema, Sweat chloride test]
treatments: [interventional, surgery]
