# Model-written; not reviewed by a clinician.
name: Catatonia
synonyms: [Catatonic schizophrenia, Catatonic stupor, Malignant catatonia, Catatonic disorder]
icd10cm: F06.1
urgency: emergency
department: psychiatry
summary: >-
  A patient with a mood or psychotic disorder has stopped speaking, eating and moving, and stares ahead while awake.
  Limbs stay in whatever position the examiner places them, with waxy resistance; the patient holds odd postures,
  resists instructions, grimaces or mimics words and gestures. Purposeless excitement may interrupt the stupor. Brain
  imaging is normal, and a test dose of lorazepam brings rapid temporary improvement.
per_100k: 5
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.4, young: 1, middle: 0.8, old: 0.6}
female_share: 0.5
course: [days, weeks]
findings:
  catatonic_signs: 0.9
  mutism: 0.8
  psychomotor_retardation: 0.35
  staring_spells: 0.3
  muscle_rigidity: 0.35
  repetitive_behaviours: 0.3
  social_withdrawal: 0.3
  flat_affect: 0.3
  dx.schizophrenia: 0.3
  dx.bipolar_i_disorder: 0.25
  known_depression: 0.3
  dehydration: 0.25
  agitation: 0.18
  bizarre_behaviour: 0.3
  fever: 0.06
  raised_ck: 0.12
settled_by: [Lorazepam challenge and Bush-Francis scale, "Creatine kinase, EEG and brain imaging"]
treatments: [medication, supportive]
