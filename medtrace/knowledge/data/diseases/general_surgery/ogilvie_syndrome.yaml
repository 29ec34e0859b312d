# Model-written; not reviewed by a clinician.
name: Acute colonic pseudo-obstruction
synonyms: [Ogilvie syndrome, Colonic pseudo-obstruction]
icd10cm: K59.81
urgency: urgent
department: general_surgery
summary: >-
  An elderly hospitalized patient, after orthopedic surgery, trauma or severe illness and often on opioids or with low
  potassium, develops marked abdominal distension with mild pain, nausea and constipation. The abdomen is tympanitic
  with bowel sounds present. CT shows a massively dilated cecum and right colon with no mechanical obstruction.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.005, young: 0.06, middle: 0.5, old: 1}
female_share: 0.4
course: [days]
findings:
  abdominal_distension: 0.98
  abdominal_pain: 0.65
  nausea: 0.5
  vomiting: 0.35
  obstipation: 0.55
  tympanic_abdomen: 0.65
  reduced_bowel_sounds: 0.4
  recent_surgery: 0.5
  immobility: 0.35
  opioid: 0.45
  anticholinergic_drug: 0.15
  hypokalaemia: 0.38
  dilated_colon: 0.96
  diffuse_bowel_gas: 0.5
  colonic_mass: 0.01
  fever: 0.08
  bloody_diarrhoea: 0.01
settled_by: [Abdominal CT]
treatments: [supportive, medication, interventional]
