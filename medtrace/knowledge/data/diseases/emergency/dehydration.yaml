# Model-written; not reviewed by a clinician.
name: Dehydration
synonyms: [Volume depletion, Fluid depletion]
icd10cm: E86.0
urgency: urgent
department: emergency
term: dehydration
summary: >-
  An infant or frail older adult with vomiting, diarrhea, fever, diuretics or poor intake is thirsty, weak and
  lightheaded on standing, and passes little dark urine. Mucous membranes are dry, eyes sunken and skin turgor reduced,
  with tachycardia and postural hypotension. Urea is raised out of proportion to creatinine, hematocrit and sodium may
  be high, and the urine is concentrated with low sodium.
per_100k: 200
age: {newborn: 0.5, infant: 0.9, child: 0.45, teen: 0.2, young: 0.2, middle: 0.3, old: 1}
female_share: 0.54
course: [hours, days]
findings:
  dehydration: 0.92
  low_fluid_intake: 0.5
  vomiting: 0.4
  diarrhoea: 0.4
  diuretic: 0.2
  heat_exposure: 0.1
  polydipsia: 0.3
  fatigue: 0.6
  dizziness: 0.45
  postural_dizziness: 0.3
  postural_drop: 0.3
  oliguria: 0.45
  few_wet_nappies: 0.12
  tachycardia: 0.65
  hypotension: 0.2
  confusion: 0.2
  dry_mouth: 0.35
  raised_urea: 0.55
  raised_urea_creatinine_ratio: 0.4
  raised_creatinine: 0.35
  hypernatraemia: 0.2
  concentrated_urine: 0.4
  peripheral_oedema: 0.02
  raised_jugular_venous_pressure: 0.01
settled_by: [Clinical diagnosis, "Urea, creatinine and electrolytes"]
treatments: [supportive]
