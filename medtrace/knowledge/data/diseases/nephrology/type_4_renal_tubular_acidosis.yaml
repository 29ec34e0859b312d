# Model-written; not reviewed by a clinician.
name: Type 4 renal tubular acidosis
synonyms: [Hyperkalemic renal tubular acidosis, Hyporeninemic hypoaldosteronism, Renal tubular acidosis type 4,
  Type IV renal tubular acidosis]
icd10cm: N25.89
urgency: routine
department: nephrology
summary: >-
  An older diabetic patient with mild chronic kidney disease, often taking an ACE inhibitor, NSAID, spironolactone,
  heparin or trimethoprim, has persistent hyperkalemia out of proportion to the creatinine. Most have no symptoms or
  only weakness. There is a mild hyperchloremic normal anion gap metabolic acidosis with urine pH below 5.5. Renin and
  aldosterone are low and cortisol is normal.
per_100k: 4
age: {newborn: 0.02, infant: 0.02, child: 0.01, teen: 0.01, young: 0.1, middle: 0.65, old: 1}
female_share: 0.45
course: [weeks, months]
findings:
  hyperkalaemia: 0.98
  normal_gap_acidosis: 0.88
  metabolic_acidosis: 0.92
  hyperchloraemia: 0.72
  diabetes: 0.72
  raised_creatinine: 0.68
  chronic_kidney_disease: 0.48
  acidic_urine: 0.62
  low_aldosterone: 0.72
  low_renin: 0.58
  ace_inhibitor: 0.38
  nsaid: 0.2
  potassium_sparing_diuretic: 0.14
  muscle_weakness: 0.2
  peaked_t_waves: 0.2
  hypertension: 0.62
  low_cortisol: 0.02
  hypokalaemia: 0.005
settled_by: [Electrolytes and urine pH, Renin and aldosterone]
treatments: [medication, lifestyle]
