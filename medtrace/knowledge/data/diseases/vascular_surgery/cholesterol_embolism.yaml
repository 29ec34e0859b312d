# Model-written; not reviewed by a clinician.
name: Cholesterol embolism
synonyms: [Atheroembolism, Cholesterol embolization syndrome, Cholesterol crystal embolism, Blue toe syndrome,
  Atheroembolic renal disease, Cholesterol emboli]
icd10cm: I75.89
urgency: urgent
department: vascular_surgery
summary: >-
  Days to weeks after cardiac catheterization or vascular surgery, an elderly man with atherosclerosis develops painful
  blue toes with intact pulses, a lacy purple rash on the legs and rising creatinine. There may be abdominal pain or
  bright retinal plaques. Labs show eosinophilia, eosinophils in the urine and low complement. Biopsy shows
  needle-shaped clefts within small arteries.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.005, middle: 0.25, old: 1}
female_share: 0.25
course: [days, weeks]
findings:
  arterial_catheterisation: 0.78
  blue_toes: 0.6
  livedo_reticularis: 0.55
  raised_creatinine: 0.8
  eosinophilia: 0.55
  eosinophiluria: 0.25
  low_complement: 0.3
  cholesterol_clefts: 0.85
  digital_gangrene: 0.22
  foot_pain: 0.4
  retinal_embolus: 0.15
  abdominal_pain: 0.2
  raised_esr: 0.65
  hypertension: 0.8
  hyperlipidaemia: 0.65
  known_coronary_disease: 0.65
  smoking: 0.6
  anticoagulant_use: 0.2
  fever: 0.15
  reduced_limb_pulses: 0.12
settled_by: [Skin or kidney biopsy, Eosinophil count and complement, Fundoscopy]
treatments: [supportive, medication]
