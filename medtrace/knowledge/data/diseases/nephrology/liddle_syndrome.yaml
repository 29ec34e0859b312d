# Model-written; not reviewed by a clinician.
name: Liddle syndrome
synonyms: [Pseudohyperaldosteronism, Pseudoaldosteronism]
icd10cm: I15.1
urgency: routine
department: nephrology
summary: >-
  A child, teenager or young adult has severe or resistant hypertension, with headache and muscle weakness, and
  relatives with early hypertension or stroke. Labs show hypokalemia and metabolic alkalosis with high-normal sodium,
  yet both renin and aldosterone are suppressed. Cortisol and adrenal imaging are normal and there is no licorice
  intake. Blood pressure responds to amiloride but not spironolactone.
per_100k: 0.05
age: {newborn: 0.02, infant: 0.1, child: 0.6, teen: 1, young: 0.7, middle: 0.1, old: 0.01}
female_share: 0.48
course: [months, years]
findings:
  raised_blood_pressure: 0.97
  hypertension: 0.85
  resistant_hypertension: 0.45
  hypokalaemia: 0.88
  metabolic_alkalosis: 0.8
  low_renin: 0.95
  low_aldosterone: 0.93
  family_hypertension: 0.72
  family_stroke: 0.25
  headache: 0.38
  muscle_weakness: 0.38
  hypernatraemia: 0.2
  raised_aldosterone: 0.01
  adrenal_mass: 0.01
  liquorice: 0.01
settled_by: [Renin and aldosterone, ENaC gene testing]
treatments: [medication, lifestyle]
