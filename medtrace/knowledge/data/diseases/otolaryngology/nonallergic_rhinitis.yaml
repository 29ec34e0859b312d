# Model-written; not reviewed by a clinician.
name: Non-allergic rhinitis
synonyms: [Nonallergic rhinitis, Vasomotor rhinitis, Chronic rhinitis, Rhinitis medicamentosa, Turbinate hypertrophy]
icd10cm: J31.0
urgency: routine
department: otolaryngology
summary: >-
  The nose is blocked or runs all year, with cold air, smells or decongestant sprays, without itching. Allergy tests are
  negative.
per_100k: 300
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.6
course: [months, years]
findings:
  nasal_obstruction: 0.8
  watery_rhinorrhoea: 0.6
  postnasal_drip: 0.55
  boggy_turbinates: 0.4
  decongestant: 0.22
  itchy_nose: 0.08
  seasonal_symptoms: 0.06
  fever: 0.01
settled_by: [Nasal examination, Allergy tests]
treatments: [medication]
