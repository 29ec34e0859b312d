# Model-written; not reviewed by a clinician.
name: Alcohol withdrawal
synonyms: [Alcohol withdrawal syndrome, Ethanol withdrawal, Alcohol withdrawal seizure]
icd10cm: F10.239
urgency: emergency
department: emergency
summary: >-
  A heavy daily drinker becomes anxious, shaky, sweaty and nauseated six to 48 hours after the last drink, often after
  admission for injury or surgery. There is insomnia, headache, agitation, a coarse hand tremor, tachycardia and
  hypertension, and sometimes a generalized tonic-clonic seizure. Orientation is preserved. Macrocytosis, a raised AST
  and low magnesium are common, and blood ethanol is low or undetectable.
per_100k: 150
age: {newborn: 0, infant: 0, child: 0, teen: 0.02, young: 0.7, middle: 1, old: 0.3}
female_share: 0.25
course: [hours, days]
findings:
  alcohol_excess: 0.9
  alcohol_cessation: 0.6
  tremor: 0.85
  sweating: 0.7
  anxiety: 0.65
  agitation: 0.58
  tachycardia: 0.78
  raised_blood_pressure: 0.65
  nausea: 0.45
  vomiting: 0.28
  insomnia: 0.4
  headache: 0.25
  seizure: 0.22
  in_hospital_onset: 0.3
  recent_surgery: 0.15
  palpitations: 0.2
  hallucinations: 0.15
  ast_over_alt: 0.28
  macrocytosis: 0.25
  hypomagnesaemia: 0.22
  confusion: 0.12
  fever: 0.1
  tonic_clonic_seizure: 0.08
  tactile_hallucinations: 0.06
  visual_hallucinations: 0.08
  drug_craving: 0.35
settled_by: [Clinical diagnosis with CIWA-Ar, "Glucose, electrolytes and magnesium"]
treatments: [medication, supportive]
