# Model-written; not reviewed by a clinician.
name: Adrenal adenoma
synonyms: [Adrenal incidentaloma, Nonfunctioning adrenal adenoma]
icd10cm: D35.00
urgency: routine
department: endocrinology
implies: adrenal_mass
summary: >-
  A small, smooth, fat-rich adrenal mass is found on a scan done for another reason. Hormone tests are normal.
per_100k: 30
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.85, old: 1}
female_share: 0.55
course: [months, years]
findings:
  adrenal_mass: 0.98
  hypertension: 0.45
  feels_well: 0.35
  raised_cortisol: 0.05
  hypokalaemia: 0.03
  paroxysmal_spells: 0.01
  weight_loss: 0.02
settled_by: [Unenhanced CT, 'Dexamethasone test, metanephrines and aldosterone']
treatments: [observation]
