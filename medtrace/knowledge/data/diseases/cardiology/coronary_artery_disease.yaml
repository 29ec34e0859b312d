# Model-written; not reviewed by a clinician.
name: Coronary artery disease
synonyms: [Coronary heart disease, Ischaemic heart disease, Atherosclerotic heart disease, CAD, IHD, ASHD, Myocardial
  ischaemia, Two-vessel coronary artery disease, Three-vessel disease, Triple-vessel disease, Coronary atherosclerosis]
icd10cm: I25.10
urgency: routine
department: cardiology
term: known_coronary_disease
summary: >-
  An older adult with a past infarct, stent or bypass, or with stenoses on angiography, is reviewed on aspirin, a statin
  and a beta blocker. There is little or no chest pain.
per_100k: 250
age: {newborn: 0.002, infant: 0.002, child: 0.002, teen: 0.005, young: 0.05, middle: 0.4, old: 1}
female_share: 0.38
course: [months, years]
findings:
  known_coronary_disease: 0.9
  coronary_stenosis: 0.5
  hypertension: 0.72
  hyperlipidaemia: 0.7
  statin: 0.7
  aspirin: 0.65
  previous_myocardial_infarction: 0.35
  smoking: 0.42
  diabetes: 0.32
  exertional_dyspnoea: 0.25
  chest_pain: 0.22
  raised_troponin: 0.02
settled_by: [Stress test, Coronary angiography]
treatments: [medication, lifestyle, interventional]
