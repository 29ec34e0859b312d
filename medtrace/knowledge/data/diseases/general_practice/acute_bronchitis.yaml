# Model-written; not reviewed by a clinician.
name: Acute bronchitis
synonyms: [Bronchitis, Viral bronchitis, Chest cold, Acute tracheobronchitis, Tracheobronchitis]
icd10cm: J20.9
urgency: routine
department: general_practice
summary: >-
  An otherwise well adult, often a smoker, has a cough lasting one to three weeks that followed a cold with runny nose
  and sore throat. Sputum may be clear or yellow, with mild wheeze and chest soreness from coughing. Fever is absent or
  low grade and vital signs are normal. Scattered rhonchi clear with coughing, and the chest x-ray is normal.
per_100k: 4000
age: {newborn: 0.02, infant: 0.2, child: 0.6, teen: 0.7, young: 0.9, middle: 1, old: 1}
female_share: 0.56
course: [days, weeks]
findings:
  cough: 0.98
  productive_cough: 0.62
  purulent_sputum: 0.32
  dry_cough: 0.35
  nocturnal_cough: 0.28
  haemoptysis: 0.03
  coryza: 0.46
  sore_throat: 0.4
  hoarseness: 0.11
  fever: 0.24
  fatigue: 0.42
  malaise: 0.38
  myalgia: 0.2
  headache: 0.26
  dyspnoea: 0.24
  wheeze: 0.28
  chest_pain: 0.24
  burning_chest_pain: 0.09
  chest_tightness: 0.22
  rhonchi: 0.3
  crackles: 0.05
  tachypnoea: 0.06
  tachycardia: 0.1
  hypoxaemia: 0.02
  recent_viral_illness: 0.52
  sick_contact: 0.26
  smoking: 0.34
  leucocytosis: 0.14
  cxr.consolidation: 0.007
  cxr.pneumonia: 0.01
  cxr.infiltration: 0.03
  cxr.effusion: 0.01
  cxr.no_finding: 0.85
  nasal_obstruction: 0.25
  high_fever: 0.02
  lobar_opacity: 0.005
settled_by: [Clinical diagnosis, Chest X-ray if vital signs are abnormal]
treatments: [supportive]
