# Model-written; not reviewed by a clinician.
name: Necrotising enterocolitis
synonyms: [Necrotizing enterocolitis]
icd10cm: P77.9
urgency: emergency
department: paediatrics
summary: >-
  A premature, very low birth weight infant on formula feeds develops feeding intolerance, bilious aspirates, a
  distended tender abdomen and bloody stools in the second or third week. There is lethargy, apnea, bradycardia and
  unstable temperature, with thrombocytopenia and metabolic acidosis. Radiograph shows dilated loops with gas in the
  bowel wall and portal vein, or free air.
per_100k: 1.2
age: {newborn: 1, infant: 0.1, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.45
course: [hours, days]
findings:
  prematurity: 0.9
  low_birth_weight: 0.62
  formula_fed: 0.45
  abdominal_distension: 0.92
  rectal_bleeding: 0.62
  poor_feeding: 0.68
  bilious_vomiting: 0.48
  abdominal_tenderness: 0.5
  reduced_bowel_sounds: 0.42
  fatigue: 0.5
  apnoea: 0.35
  bradycardia: 0.22
  hypothermia: 0.25
  thrombocytopenia: 0.45
  metabolic_acidosis: 0.4
  pneumatosis: 0.85
  dilated_small_bowel: 0.48
  pneumoperitoneum: 0.18
settled_by: [Abdominal radiograph]
treatments: [supportive, antibiotics, surgery]
