# Model-written; not reviewed by a clinician.
name: Acute bronchitis
synonyms: [Bronchitis, Viral bronchitis, Chest cold, Acute tracheobronchitis]
icd10cm: J20.9
urgency: routine
summary: Cough for one to three weeks, with or without sputum, after a cold in an otherwise well person.
  Vital signs are near normal, there are no focal chest signs and the X-ray is clear.
prevalence: 0.049
age: {child: 0.8, young: 1.25, middle: 1.05, old: 0.7}
sex: {F: 1.1, M: 0.9}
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
settled_by: [Vital signs and chest examination, Chest X-ray if pneumonia is possible]
