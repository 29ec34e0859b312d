# Model-written; not reviewed by a clinician.
name: Prerenal acute kidney injury
synonyms: [Prerenal azotemia, Prerenal failure, Prerenal AKI, Prerenal renal failure]
icd10cm: N17.9
urgency: urgent
department: nephrology
is_a: acute_kidney_injury
summary: >-
  An older patient with vomiting, diarrhea, bleeding, poor intake or heart failure, often on diuretics, an ACE inhibitor
  or NSAIDs, passes little dark urine and feels dizzy. There are dry mucous membranes, tachycardia and orthostatic
  hypotension. The urea to creatinine ratio exceeds 20, urine sodium is below 20, fractional sodium excretion under 1
  percent, and the urine concentrated with only hyaline casts. Creatinine falls with fluids.
per_100k: 120
age: {newborn: 0.08, infant: 0.1, child: 0.04, teen: 0.04, young: 0.1, middle: 0.3, old: 1}
female_share: 0.5
course: [days]
findings:
  raised_creatinine: 0.98
  raised_urea: 0.96
  raised_urea_creatinine_ratio: 0.82
  low_fena: 0.85
  low_urine_sodium: 0.8
  concentrated_urine: 0.72
  hyaline_casts: 0.45
  oliguria: 0.65
  dehydration: 0.72
  postural_drop: 0.38
  tachycardia: 0.52
  hypotension: 0.38
  vomiting: 0.35
  diarrhoea: 0.35
  low_fluid_intake: 0.3
  diuretic: 0.35
  ace_inhibitor: 0.3
  nsaid: 0.22
  known_heart_failure: 0.2
  granular_casts: 0.04
  red_cell_casts: 0.005
  hydronephrosis: 0.01
settled_by: [Urine sodium and fractional excretion, Response to fluids]
treatments: [supportive]
