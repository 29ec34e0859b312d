# Model-written; not reviewed by a clinician.
name: Primary aldosteronism
synonyms: [Primary hyperaldosteronism, Conn syndrome, Aldosterone-producing adenoma, Aldosteronoma]
icd10cm: E26.09
urgency: routine
department: endocrinology
summary: >-
  An adult aged 30 to 60 has hypertension that stays high on three drugs, with headaches, muscle weakness, cramps,
  fatigue and polyuria but no edema. Potassium is low with metabolic alkalosis and high-normal sodium. Aldosterone is
  raised and renin suppressed, giving a high ratio that does not fall with saline. CT shows a small adrenal adenoma or
  bilateral hyperplasia.
per_100k: 10
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.7}
female_share: 0.5
course: [months, years]
findings:
  hypertension: 0.9
  raised_blood_pressure: 0.94
  resistant_hypertension: 0.62
  hypokalaemia: 0.82
  metabolic_alkalosis: 0.55
  hypernatraemia: 0.22
  muscle_weakness: 0.42
  muscle_cramps: 0.32
  fatigue: 0.42
  headache: 0.38
  polyuria: 0.25
  raised_aldosterone: 0.82
  low_renin: 0.8
  raised_aldosterone_renin_ratio: 0.68
  failed_aldosterone_suppression: 0.22
  adrenal_mass: 0.48
  bilateral_adrenal_enlargement: 0.14
  raised_renin: 0.01
  peripheral_oedema: 0.03
  hyperkalaemia: 0.01
  paraesthesia: 0.1
  polydipsia: 0.14
settled_by: [Aldosterone-to-renin ratio, Saline suppression test, Adrenal CT and vein sampling]
treatments: [surgery, medication]
