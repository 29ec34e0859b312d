# Model-written; not reviewed by a clinician.
name: Central sleep apnoea
synonyms: [Cheyne-Stokes sleep apnoea, Complex sleep apnoea]
icd10cm: G47.31
urgency: routine
department: pulmonology
implies: sleep_apnoea
summary: >-
  A patient with heart failure, a stroke or on opioids stops breathing in sleep without effort or much snoring, wakes
  often, and is sleepy by day.
per_100k: 10
age: {newborn: 0.002, infant: 0.002, child: 0.002, teen: 0.005, young: 0.05, middle: 0.4, old: 1}
female_share: 0.22
course: [months, years]
findings:
  witnessed_apnoeas: 0.7
  raised_apnoea_index: 0.9
  daytime_sleepiness: 0.6
  insomnia: 0.45
  known_heart_failure: 0.4
  opioid: 0.22
  snoring: 0.3
settled_by: [Polysomnography]
treatments: [supportive, medication]
