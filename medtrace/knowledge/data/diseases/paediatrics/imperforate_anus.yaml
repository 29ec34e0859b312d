# Model-written; not reviewed by a clinician.
name: Imperforate anus
synonyms: [Anal atresia, Anorectal malformation]
icd10cm: Q42.3
urgency: emergency
department: paediatrics
term: imperforate_anus
summary: >-
  A newborn passes no meconium by the anus and develops abdominal distension and vomiting over the first two days.
  Inspection shows a dimple with no anal opening, and meconium may appear in the urine, vagina or on the perineum
  through a fistula. Radiograph shows dilated bowel without rectal gas. Vertebral, cardiac and renal anomalies often
  coexist.
per_100k: 0.25
age: {newborn: 1, infant: 0.02, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.42
course: [hours, days]
findings:
  imperforate_anus: 0.95
  delayed_meconium: 0.8
  abdominal_distension: 0.68
  vomiting: 0.42
  bilious_vomiting: 0.28
  poor_feeding: 0.3
  dilated_colon: 0.48
  transition_point: 0.3
  vertebral_anomaly: 0.22
  murmur: 0.14
  present_from_birth: 0.45
settled_by: [Clinical diagnosis, Prone lateral radiograph and ultrasound]
treatments: [surgery]
