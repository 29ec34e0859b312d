# Model-written; not reviewed by a clinician.
name: Jejunoileal atresia
synonyms: [Jejunal atresia, Ileal atresia, Apple peel atresia]
icd10cm: Q41.9
urgency: emergency
department: paediatrics
summary: >-
  A newborn, sometimes exposed to cocaine or tobacco in the womb, has bilious vomiting and abdominal distension on the
  first or second day and passes little or no meconium. Polyhydramnios may have been noted. Radiograph shows a triple
  bubble or several dilated small bowel loops with air-fluid levels and a gasless colon.
per_100k: 0.15
age: {newborn: 1, infant: 0.005, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [hours, days]
findings:
  bilious_vomiting: 0.95
  abdominal_distension: 0.8
  delayed_meconium: 0.58
  polyhydramnios: 0.32
  poor_feeding: 0.42
  prematurity: 0.32
  cocaine_use: 0.15
  dilated_small_bowel: 0.88
  bowel_air_fluid_levels: 0.55
  transition_point: 0.6
  microcolon: 0.3
  double_bubble: 0.06
  squirt_sign: 0.01
settled_by: [Abdominal radiograph, Contrast enema]
treatments: [surgery]
