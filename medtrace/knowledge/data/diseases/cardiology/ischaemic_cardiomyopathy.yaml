# Model-written; not reviewed by a clinician.
name: Ischaemic cardiomyopathy
icd10cm: I25.5
urgency: urgent
department: cardiology
is_a: cardiomyopathy
summary: >-
  After infarctions or bypass surgery, the ejection fraction is low with regional wall motion abnormalities, and there
  is breathlessness and edema.
per_100k: 40
age: {newborn: 0.002, infant: 0.002, child: 0.002, teen: 0.005, young: 0.05, middle: 0.4, old: 1}
female_share: 0.25
course: [months, years]
findings:
  known_coronary_disease: 0.95
  previous_myocardial_infarction: 0.7
  reduced_ejection_fraction: 0.92
  wall_motion_abnormality: 0.7
  exertional_dyspnoea: 0.65
  known_heart_failure: 0.65
  peripheral_oedema: 0.38
  cardiac_device: 0.35
  diabetes: 0.38
settled_by: [Echocardiography, Coronary angiography]
treatments: [medication, interventional, surgery]
