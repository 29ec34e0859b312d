# Model-written; not reviewed by a clinician.
name: Upper respiratory tract infection
synonyms: [Common cold, Upper respiratory infection, URTI, Viral upper respiratory infection, Acute nasopharyngitis,
  Acute coryza, Viral rhinitis, Rhinovirus infection, Head cold, URI, Viral URI, Upper respiratory illness]
icd10cm: J06.9
urgency: routine
department: general_practice
implies: recent_viral_illness
summary: >-
  A child or adult with sick contacts has a few days of runny and stuffy nose, sneezing, scratchy throat, mild cough and
  malaise, with little or no fever. The nasal mucosa is swollen and red with clear discharge and the throat is mildly
  injected without exudate. The eardrums and lungs are normal and the patient looks well.
per_100k: 15000
age: {newborn: 0.2, infant: 1, child: 1, teen: 0.6, young: 0.5, middle: 0.35, old: 0.25}
female_share: 0.54
course: [days]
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
  nasal_obstruction: 0.75
  sneezing: 0.55
  watery_rhinorrhoea: 0.45
  purulent_nasal_discharge: 0.15
  postnasal_drip: 0.25
  facial_pressure: 0.1
  tonsillar_exudate: 0.01
  high_fever: 0.03
  bulging_eardrum: 0.01
settled_by: [Clinical diagnosis]
treatments: [supportive]
