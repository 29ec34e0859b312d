# Model-written; not reviewed by a clinician.
name: Congenital diaphragmatic hernia
synonyms: [Bochdalek hernia, Morgagni hernia, CDH]
icd10cm: Q79.0
urgency: emergency
department: paediatrics
summary: >-
  A newborn, often after polyhydramnios, has severe respiratory distress and cyanosis within minutes of birth, worsened
  by bag-mask ventilation. The abdomen is concave and the chest barrel shaped, with absent breath sounds and audible
  bowel sounds on the left and heart sounds shifted to the right. X-ray shows gas-filled bowel loops in the hemithorax,
  mediastinal shift and a hypoplastic lung.
per_100k: 0.35
age: {newborn: 1, infant: 0.03, child: 0.002, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.42
course: [hours]
findings:
  respiratory_distress: 0.95
  cyanosis: 0.78
  tachypnoea: 0.88
  hypoxaemia: 0.9
  scaphoid_abdomen: 0.72
  chest_bowel_sounds: 0.9
  absent_breath_sounds: 0.62
  reduced_breath_sounds: 0.9
  tracheal_deviation: 0.7
  barrel_chest: 0.35
  dextrocardia: 0.2
  cxr.hernia: 0.55
  polyhydramnios: 0.3
  grunting: 0.45
  present_from_birth: 0.55
  raised_pulmonary_pressure: 0.5
  respiratory_acidosis: 0.5
  fever: 0.01
settled_by: [Chest and abdominal X-ray, Prenatal ultrasound]
treatments: [supportive, surgery]
