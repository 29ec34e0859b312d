# Model-written; not reviewed by a clinician.
name: Upper respiratory tract infection
synonyms: [Common cold, Upper respiratory infection, URTI, Viral upper respiratory infection, Acute nasopharyngitis]
icd10cm: J06.9
urgency: routine
summary: A few days of runny or blocked nose, sneezing, sore throat and cough with little or no fever.
  Breathing is comfortable and the chest is clear.
prevalence: 0.041
age: {child: 2.0, young: 1.25, middle: 0.7, old: 0.4}
sex: {F: 1.0, M: 1.0}
findings:
  coryza: 0.88
  sore_throat: 0.66
  cough: 0.72
  dry_cough: 0.42
  productive_cough: 0.24
  hoarseness: 0.19
  fever: 0.32
  headache: 0.38
  malaise: 0.38
  fatigue: 0.38
  myalgia: 0.21
  pharyngeal_erythema: 0.45
  lymphadenopathy: 0.16
  conjunctivitis: 0.07
  sick_contact: 0.42
  recent_viral_illness: 0.3
  dyspnoea: 0.05
  chest_pain: 0.04
  wheeze: 0.04
  crackles: 0.01
  tachypnoea: 0.04
  hypoxaemia: 0.007
  cxr.consolidation: 0.005
  cxr.pneumonia: 0.007
  cxr.infiltration: 0.02
  cxr.effusion: 0.007
settled_by: [Clinical examination]
