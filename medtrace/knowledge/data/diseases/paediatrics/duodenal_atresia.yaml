# Model-written; not reviewed by a clinician.
name: Duodenal atresia
synonyms: [Duodenal stenosis, Congenital duodenal obstruction]
icd10cm: Q41.0
urgency: emergency
department: paediatrics
summary: >-
  A newborn, often with Down syndrome and a pregnancy complicated by polyhydramnios, has bilious vomiting within hours
  of the first feed. The upper abdomen is full but the rest is flat or scaphoid. Radiograph shows a double bubble of gas
  in the stomach and proximal duodenum with no gas beyond.
per_100k: 0.2
age: {newborn: 1, infant: 0.005, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.48
course: [hours, days]
findings:
  bilious_vomiting: 0.88
  vomiting: 0.98
  polyhydramnios: 0.55
  dx.down_syndrome: 0.28
  upslanting_fissures: 0.22
  single_palmar_crease: 0.2
  poor_feeding: 0.42
  scaphoid_abdomen: 0.22
  abdominal_distension: 0.25
  delayed_meconium: 0.25
  dehydration: 0.25
  prematurity: 0.28
  double_bubble: 0.92
  transition_point: 0.42
  dilated_colon: 0.01
  fever: 0.02
settled_by: [Abdominal radiograph]
treatments: [surgery]
