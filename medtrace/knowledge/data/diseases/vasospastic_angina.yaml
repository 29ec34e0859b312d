# Model-written; not reviewed by a clinician.
name: Vasospastic angina
synonyms: [Prinzmetal angina, Variant angina, Coronary vasospasm, Coronary artery spasm]
icd10cm: I20.1
urgency: urgent
summary: Brief attacks of anginal pain at rest, typically at night, in a smoker or stimulant user
  with good exercise tolerance. ST elevation comes and goes with the pain, nitrates relieve it and
  the coronary arteries are unobstructed.
prevalence: 0.0015
age: {child: 0.01, young: 0.9, middle: 1.6, old: 0.6}
sex: {F: 1.0, M: 1.0}
findings:
  chest_pain: 0.97
  rest_chest_pain: 0.85
  pressure_chest_pain: 0.6
  central_chest_pain: 0.6
  chest_tightness: 0.35
  episodic_symptoms: 0.75
  relieved_by_nitrate: 0.65
  radiation_to_arm_or_jaw: 0.32
  sweating: 0.25
  nausea: 0.16
  dyspnoea: 0.25
  palpitations: 0.16
  syncope: 0.07
  fever: 0.02
  smoking: 0.62
  stimulant_use: 0.15
  raynaud_phenomenon: 0.07
  raised_troponin: 0.12
  st_elevation: 0.48
  unobstructed_coronaries: 0.75
  ecg.st_t_change: 0.6
settled_by: [ECG during pain, Coronary angiography with provocation testing]
