# Model-written; not reviewed by a clinician.
name: High-output heart failure
synonyms: [High-output cardiac failure]
icd10cm: I50.83
urgency: urgent
department: cardiology
is_a: heart_failure
summary: >-
  A patient with an arteriovenous fistula from dialysis or an old stab wound, severe anemia, thyrotoxicosis, thiamine
  deficiency or Paget disease has dyspnea, orthopnea and edema. The extremities are warm, with tachycardia, bounding
  pulses, wide pulse pressure, a hyperdynamic apex and a flow murmur. A bruit may be heard over the fistula. Cardiac
  output is elevated with preserved ejection fraction.
per_100k: 3
age: {newborn: 0.2, infant: 0.05, child: 0.02, teen: 0.05, young: 0.35, middle: 0.8, old: 1}
female_share: 0.48
course: [weeks, months]
findings:
  exertional_dyspnoea: 0.85
  orthopnoea: 0.4
  peripheral_oedema: 0.7
  raised_jugular_venous_pressure: 0.6
  collapsing_pulse: 0.6
  tachycardia: 0.65
  hyperdynamic_precordium: 0.45
  raised_cardiac_output: 0.85
  arteriovenous_fistula: 0.4
  on_dialysis: 0.22
  severe_anaemia: 0.18
  hyperthyroidism: 0.1
  dx.paget_disease_of_bone: 0.05
  systolic_murmur: 0.45
  third_heart_sound: 0.3
  crackles: 0.45
  preserved_ejection_fraction: 0.75
  cxr.cardiomegaly: 0.65
  raised_natriuretic_peptide: 0.8
  cool_extremities: 0.03
settled_by: [Echocardiography, Right heart catheterisation]
treatments: [medication, surgery]
