# Model-written; not reviewed by a clinician.
name: Aspirin-exacerbated respiratory disease
synonyms: [Samter triad, Samter's triad, Aspirin-induced asthma, NSAID-exacerbated respiratory disease, AERD,
  Aspirin-sensitive asthma]
icd10cm: J45.998
urgency: urgent
department: pulmonology
is_a: asthma
summary: >-
  An adult with asthma, chronic nasal congestion, loss of smell and recurrent nasal polyps develops wheeze, chest
  tightness, runny nose and flushing within hours of taking aspirin or another anti-inflammatory for pain. Examination
  shows pale glistening polyps in both nostrils and expiratory wheezes, without hives. There is eosinophilia, and CT
  shows opacified sinuses. Aspirin challenge reproduces the reaction.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.15, young: 1, middle: 0.8, old: 0.25}
female_share: 0.6
course: [hours, months, years]
findings:
  aspirin_sensitivity: 0.7
  nsaid: 0.6
  aspirin: 0.5
  known_asthma: 0.82
  nasal_polyps: 0.88
  nasal_obstruction: 0.88
  anosmia: 0.6
  recurrent_sinusitis: 0.55
  wheeze: 0.85
  dyspnoea: 0.78
  chest_tightness: 0.5
  cough: 0.55
  watery_rhinorrhoea: 0.5
  flushing: 0.22
  eosinophilia: 0.55
  sinus_opacification: 0.78
  reversible_obstruction: 0.6
  episodic_symptoms: 0.5
  urticaria: 0.08
  fever: 0.02
settled_by: [Clinical diagnosis, Aspirin challenge]
treatments: [medication, lifestyle, surgery]
