# Model-written; not reviewed by a clinician.
name: Chronic rhinosinusitis
synonyms: [Chronic sinusitis, Chronic rhinosinusitis with nasal polyps, Chronic maxillary sinusitis]
icd10cm: J32.9
urgency: routine
department: otolaryngology
implies: known_sinusitis
summary: >-
  An adult, often with asthma or allergies, has more than twelve weeks of nasal blockage, thick discharge or postnasal
  drip, dull facial pressure and reduced sense of smell, with fatigue and cough but no fever, despite courses of
  antibiotics. Endoscopy shows swollen mucosa, mucopus or pale polyps in the middle meatus. CT shows mucosal thickening
  and opacified sinuses.
per_100k: 500
age: {newborn: 0, infant: 0.005, child: 0.15, teen: 0.35, young: 0.85, middle: 1, old: 0.65}
female_share: 0.54
course: [months, years]
findings:
  nasal_obstruction: 0.92
  purulent_nasal_discharge: 0.62
  postnasal_drip: 0.72
  facial_pressure: 0.68
  anosmia: 0.62
  nasal_polyps: 0.35
  sinus_opacification: 0.93
  recurrent_sinusitis: 0.55
  headache: 0.48
  sinus_tenderness: 0.32
  chronic_cough: 0.3
  fatigue: 0.45
  halitosis: 0.22
  ear_fullness: 0.25
  known_asthma: 0.3
  atopy: 0.42
  mouth_breathing: 0.2
  boggy_turbinates: 0.35
  snoring: 0.22
  smoking: 0.27
  fever: 0.04
  epistaxis: 0.05
  septal_perforation: 0.005
settled_by: [Nasal endoscopy, Sinus CT]
treatments: [medication, surgery]
