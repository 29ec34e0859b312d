# Model-written; not reviewed by a clinician.
name: Kwashiorkor
synonyms: [Edematous malnutrition, Edematous severe acute malnutrition]
icd10cm: E40
urgency: urgent
department: paediatrics
summary: >-
  A toddler from a poor or famine-struck region, weaned onto a starchy diet with little protein, is apathetic and
  irritable with pitting edema of the legs, a round face and a swollen belly. The liver is enlarged and fatty. Skin
  peels in dark flaky patches and the hair is sparse, brittle and reddish. Muscle is wasted but some fat remains.
  Albumin is very low without proteinuria.
per_100k: 0.5
age: {newborn: 0, infant: 0.7, child: 1, teen: 0.04, young: 0.02, middle: 0.02, old: 0.04}
female_share: 0.48
course: [weeks, months]
findings:
  peripheral_oedema: 0.95
  abdominal_distension: 0.75
  hepatomegaly: 0.6
  flaky_paint_skin: 0.45
  desquamation: 0.3
  hyperpigmentation: 0.25
  hair_loss: 0.35
  irritability: 0.45
  fatigue: 0.5
  muscle_atrophy: 0.45
  failure_to_thrive: 0.55
  malnutrition: 0.6
  poor_diet: 0.55
  staple_diet: 0.25
  after_weaning: 0.25
  africa_exposure: 0.35
  diarrhoea: 0.35
  low_albumin: 0.85
  low_haemoglobin: 0.55
  hepatic_steatosis: 0.2
  ascites: 0.2
  proteinuria: 0.02
settled_by: [Clinical diagnosis, "Albumin, glucose and electrolytes"]
treatments: [supportive, lifestyle]
