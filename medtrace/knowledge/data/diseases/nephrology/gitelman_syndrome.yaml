# Model-written; not reviewed by a clinician.
name: Gitelman syndrome
synonyms: [Familial hypokalemia-hypomagnesemia]
icd10cm: N25.89
urgency: routine
department: nephrology
summary: >-
  An adolescent or young adult has muscle cramps, fatigue, weakness, salt craving, nocturia and occasional tetany, or is
  found to have low potassium by chance. Blood pressure is normal or low and growth is normal. Labs show hypokalemic
  metabolic alkalosis with hypomagnesemia, high renin and aldosterone, high urine chloride and low urine calcium. The
  diuretic screen is negative.
per_100k: 0.3
age: {newborn: 0, infant: 0.01, child: 0.3, teen: 1, young: 0.9, middle: 0.25, old: 0.04}
female_share: 0.55
course: [months, years]
findings:
  hypokalaemia: 0.98
  metabolic_alkalosis: 0.9
  hypomagnesaemia: 0.85
  hypocalciuria: 0.82
  raised_urine_chloride: 0.78
  raised_renin: 0.8
  raised_aldosterone: 0.68
  muscle_cramps: 0.72
  fatigue: 0.68
  muscle_weakness: 0.55
  salt_craving: 0.42
  polyuria: 0.38
  nocturia: 0.35
  paraesthesia: 0.28
  hypochloraemia: 0.52
  chondrocalcinosis: 0.08
  raised_blood_pressure: 0.02
  hypercalciuria: 0.01
  purging: 0.01
  tetany: 0.14
settled_by: [Serum and urine electrolytes with magnesium and calcium, SLC12A3 testing]
treatments: [medication]
