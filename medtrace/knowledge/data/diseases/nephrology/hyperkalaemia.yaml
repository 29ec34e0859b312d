# Model-written; not reviewed by a clinician.
name: Hyperkalaemia
synonyms: [Hyperkalemia, Drug-induced hyperkalemia, Potassium intoxication]
icd10cm: E87.5
urgency: emergency
department: nephrology
term: hyperkalaemia
summary: >-
  A patient with kidney disease who missed dialysis, or who takes an ACE inhibitor, spironolactone, trimethoprim or
  potassium, has generalized weakness, tingling, nausea and palpitations, or no symptoms. There may be bradycardia and
  flaccid weakness with reduced reflexes. Potassium is above 6, usually with raised creatinine and acidosis. The ECG
  shows tall peaked T waves, then lost P waves and a widening QRS complex.
per_100k: 40
age: {newborn: 0.08, infant: 0.02, child: 0.02, teen: 0.03, young: 0.12, middle: 0.5, old: 1}
female_share: 0.43
course: [hours, days]
findings:
  hyperkalaemia: 0.98
  severe_hyperkalaemia: 0.65
  chronic_kidney_disease: 0.6
  missed_dialysis: 0.18
  ace_inhibitor: 0.4
  arb: 0.15
  potassium_sparing_diuretic: 0.25
  potassium_supplement: 0.08
  nsaid: 0.12
  diabetes: 0.45
  muscle_weakness: 0.4
  fatigue: 0.5
  palpitations: 0.25
  paraesthesia: 0.15
  nausea: 0.25
  bradycardia: 0.25
  hyporeflexia: 0.12
  peaked_t_waves: 0.65
  wide_qrs: 0.3
  absent_p_waves: 0.12
  raised_creatinine: 0.8
  metabolic_acidosis: 0.4
  u_waves: 0.01
settled_by: [Serum potassium, ECG]
treatments: [medication, interventional]
