# Model-written; not reviewed by a clinician.
name: Systemic amyloidosis
synonyms: [Amyloidosis, AL amyloidosis, Primary amyloidosis, Light chain amyloidosis, AA amyloidosis,
  Secondary amyloidosis]
icd10cm: E85.9
urgency: urgent
department: haematology
implies: plasma_cell_disorder
summary: >-
  An older adult with a plasma cell disorder or long-standing inflammatory disease has fatigue, weight loss, edema and
  dyspnea, with an enlarged tongue, periorbital purpura, waxy skin, hepatomegaly, carpal tunnel syndrome and neuropathy.
  There is nephrotic proteinuria and thick ventricular walls with low ECG voltage. Fat pad or organ biopsy stains with
  Congo red and shows apple-green birefringence.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.01, young: 0.08, middle: 0.6, old: 1}
female_share: 0.4
course: [months]
findings:
  congo_red: 0.95
  fatigue: 0.75
  peripheral_oedema: 0.62
  heavy_proteinuria: 0.55
  proteinuria: 0.72
  macroglossia: 0.3
  easy_bruising: 0.28
  weight_loss: 0.42
  hepatomegaly: 0.35
  exertional_dyspnoea: 0.45
  paraesthesia: 0.3
  carpal_tunnel_syndrome: 0.22
  postural_drop: 0.22
  low_voltage: 0.35
  thick_ventricular_walls: 0.42
  bence_jones_protein: 0.62
  paraprotein: 0.5
  low_albumin: 0.5
  raised_creatinine: 0.4
  plasma_cell_disorder: 0.2
  dx.rheumatoid_arthritis: 0.1
settled_by: [Tissue biopsy with Congo red stain, Serum free light chains and immunofixation]
treatments: [chemotherapy, supportive]
