# Model-written; not reviewed by a clinician.
name: Anastomotic leak
synonyms: [Anastomotic insufficiency, Anastomotic leakage]
icd10cm: K91.89
urgency: emergency
department: general_surgery
summary: >-
  Three to seven days after bowel resection or gastric bypass, a patient develops persistent tachycardia, fever and
  worsening abdominal pain with distension and prolonged ileus. There is guarding, and the drain or wound yields cloudy,
  bilious or feculent fluid. Leukocytes and CRP rise. CT shows contrast extravasation with gas and fluid around the
  anastomosis.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.42
course: [hours, days]
findings:
  recent_surgery: 0.95
  bowel_resection: 0.7
  gastric_surgery: 0.25
  fever: 0.8
  tachycardia: 0.88
  abdominal_pain: 0.88
  guarding: 0.55
  rebound_tenderness: 0.4
  abdominal_distension: 0.5
  reduced_bowel_sounds: 0.48
  tachypnoea: 0.42
  hypotension: 0.25
  enteric_drain_output: 0.45
  leucocytosis: 0.85
  raised_crp: 0.8
  contrast_leak: 0.55
  abdominal_collection: 0.5
  pneumoperitoneum: 0.4
settled_by: [Abdominal CT with water-soluble contrast]
treatments: [surgery, antibiotics, interventional]
