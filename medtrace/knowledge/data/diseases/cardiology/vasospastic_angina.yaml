# Model-written; not reviewed by a clinician.
name: Vasospastic angina
synonyms: [Prinzmetal angina, Variant angina, Coronary vasospasm, Coronary artery spasm]
icd10cm: I20.1
urgency: urgent
department: cardiology
summary: >-
  A relatively young smoker, sometimes with migraine, Raynaud phenomenon or cocaine or triptan use, has recurrent
  squeezing chest pain at rest, typically waking them between midnight and early morning. Episodes last minutes and
  respond promptly to nitroglycerin, and exercise tolerance is normal. ECG shows transient ST elevation during pain.
  Troponin is normal and angiography shows no fixed stenosis, with spasm on provocation.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0, teen: 0.02, young: 0.45, middle: 1, old: 0.5}
female_share: 0.5
course: [weeks, months]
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
  transient_st_elevation: 0.65
  nocturnal_chest_pain: 0.6
  dx.migraine: 0.15
  triptan: 0.06
  cocaine_use: 0.1
  exertional_chest_pain: 0.08
settled_by: [ECG during pain or ambulatory monitoring, Coronary angiography with provocation]
treatments: [medication, lifestyle]
