# Model-written; not reviewed by a clinician.
name: Ruptured ovarian cyst
synonyms: [Ovarian cyst rupture, Ruptured corpus luteum cyst, Hemorrhagic ovarian cyst, Ruptured corpus luteum]
icd10cm: N83.209
urgency: urgent
department: gynaecology
summary: >-
  A young woman has sudden, sharp, one-sided lower abdominal pain that began during intercourse or exercise, in the
  middle or second half of her cycle. There is lower quadrant and adnexal tenderness, sometimes with guarding; heavy
  bleeding causes shoulder pain and hypotension, especially on anticoagulants. She is afebrile and the pregnancy test is
  negative. Ultrasound shows free pelvic fluid and a collapsed cyst with normal ovarian flow.
per_100k: 50
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.6, young: 1, middle: 0.2, old: 0.005}
female_share: 1
only: {sex: F}
course: [hours]
findings:
  abdominal_pain: 0.95
  lower_abdominal_pain: 0.68
  rlq_pain: 0.42
  llq_pain: 0.28
  sudden_onset: 0.78
  pelvic_free_fluid: 0.75
  adnexal_tenderness: 0.62
  pelvic_pain: 0.42
  simple_ovarian_cyst: 0.38
  adnexal_mass: 0.45
  guarding: 0.28
  rebound_tenderness: 0.22
  nausea: 0.35
  physical_strain: 0.22
  sexually_active: 0.42
  tachycardia: 0.3
  low_haemoglobin: 0.18
  vaginal_bleeding: 0.12
  fever: 0.03
  raised_hcg: 0.02
  absent_ovarian_flow: 0.01
settled_by: [Pelvic ultrasound with Doppler, Pregnancy test and blood count]
treatments: [observation, supportive, surgery]
