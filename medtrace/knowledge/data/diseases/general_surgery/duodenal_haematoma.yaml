# Model-written; not reviewed by a clinician.
name: Duodenal haematoma
synonyms: [Duodenal hematoma, Intramural duodenal hematoma]
icd10cm: S36.420A
urgency: urgent
department: general_surgery
summary: >-
  One to two days after a bicycle handlebar, seat belt or other blow to the upper abdomen, a child develops epigastric
  pain and persistent bilious vomiting. There is epigastric tenderness and bruising, with stable vital signs and no
  peritonitis. Imaging shows a dilated stomach and an intramural mass narrowing the duodenum, without free air.
per_100k: 0.3
age: {newborn: 0, infant: 0.05, child: 1, teen: 0.6, young: 0.15, middle: 0.05, old: 0.03}
female_share: 0.3
course: [days]
findings:
  abdominal_trauma: 0.92
  epigastric_pain: 0.85
  vomiting: 0.92
  bilious_vomiting: 0.7
  epigastric_tenderness: 0.72
  abdominal_wall_bruising: 0.42
  epigastric_mass: 0.18
  appetite_loss: 0.35
  dilated_stomach: 0.42
  duodenal_wall_haematoma: 0.82
  raised_lipase: 0.2
  pneumoperitoneum: 0.01
  fever: 0.05
settled_by: [Abdominal CT with oral contrast]
treatments: [supportive, observation]
