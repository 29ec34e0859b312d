# Model-written; not reviewed by a clinician.
name: Acute intermittent porphyria
synonyms: [AIP, Porphobilinogen deaminase deficiency, Acute hepatic porphyria, Acute porphyria,
  Hydroxymethylbilane synthase deficiency]
icd10cm: E80.21
urgency: emergency
department: haematology
implies: known_porphyria
summary: >-
  A young woman has recurrent attacks of severe diffuse abdominal pain with vomiting and constipation but a soft abdomen
  and normal imaging, after a new drug such as a barbiturate or sulfonamide, alcohol, fasting or before menses. There is
  tachycardia, hypertension, anxiety, confusion or hallucinations, limb weakness and hyponatremia. Urine darkens to
  port-wine on standing and porphobilinogen is high.
per_100k: 0.8
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.3, young: 1, middle: 0.35, old: 0.04}
female_share: 0.8
course: [hours, days]
findings:
  abdominal_pain: 0.95
  severe_abdominal_pain: 0.68
  raised_porphobilinogen: 0.97
  dark_urine: 0.62
  vomiting: 0.58
  nausea: 0.62
  constipation: 0.52
  tachycardia: 0.72
  raised_blood_pressure: 0.48
  anxiety: 0.42
  confusion: 0.38
  hallucinations: 0.25
  muscle_weakness: 0.48
  paraesthesia: 0.38
  hyponatraemia: 0.38
  seizure: 0.16
  episodic_symptoms: 0.52
  new_medication: 0.32
  anticonvulsant: 0.14
  fasting_trigger: 0.2
  photosensitivity: 0.02
  rebound_tenderness: 0.03
  fever: 0.1
  urinary_retention: 0.12
  agitation: 0.25
  insomnia: 0.25
  proximal_weakness: 0.25
settled_by: [Spot urine porphobilinogen]
treatments: [medication, supportive]
