# Model-written; not reviewed by a clinician.
name: Pellagra
synonyms: [Niacin deficiency, Vitamin B3 deficiency, Nicotinic acid deficiency]
icd10cm: E52
urgency: urgent
department: general_practice
summary: >-
  A person with alcohol dependence, a corn-based diet, carcinoid tumor or isoniazid treatment has a symmetric, sharply
  demarcated, sunburn-like rash that becomes dark, thick and scaly on the backs of the hands, forearms and face and
  around the neck. There is chronic watery diarrhea, a sore beefy red tongue and weight loss, with irritability,
  depression, memory loss and confusion.
per_100k: 0.4
age: {newborn: 0, infant: 0.02, child: 0.15, teen: 0.2, young: 0.6, middle: 1, old: 0.7}
female_share: 0.42
course: [weeks, months]
findings:
  rash: 0.92
  sun_exposed_distribution: 0.65
  photosensitivity: 0.5
  casal_necklace: 0.35
  hyperpigmentation: 0.5
  skin_scaling: 0.5
  hand_rash: 0.4
  diarrhoea: 0.75
  glossitis: 0.5
  angular_cheilitis: 0.25
  confusion: 0.45
  memory_loss: 0.35
  cognitive_decline: 0.35
  irritability: 0.3
  depressed_mood: 0.25
  weight_loss: 0.45
  alcohol_excess: 0.5
  malnutrition: 0.4
  poor_diet: 0.4
  staple_diet: 0.15
  isoniazid: 0.07
  homelessness: 0.15
  fever: 0.03
settled_by: [Clinical diagnosis and response to niacin, Urinary N-methylnicotinamide]
treatments: [medication, lifestyle]
