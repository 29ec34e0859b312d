# Model-written; not reviewed by a clinician.
name: Giant cell arteritis
synonyms: [Temporal arteritis, Cranial arteritis, Horton disease, GCA]
icd10cm: M31.6
urgency: emergency
department: rheumatology
implies: known_vasculitis
summary: >-
  A woman over 60 has a new temporal headache, scalp tenderness and jaw pain on chewing, with fever, fatigue, weight
  loss and stiff shoulders and hips. She may have transient or sudden painless loss of vision in one eye with a pale
  swollen disc. The temporal artery is thick and tender. The sedimentation rate is very high, and biopsy shows
  granulomatous arteritis with giant cells.
per_100k: 8
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0, middle: 0.1, old: 1}
female_share: 0.7
course: [days, weeks]
findings:
  headache: 0.86
  temporal_headache: 0.6
  temporal_artery_tenderness: 0.65
  jaw_claudication: 0.55
  jaw_pain: 0.45
  vision_loss: 0.32
  sudden_vision_loss: 0.18
  transient_vision_loss: 0.15
  blurred_vision: 0.25
  diplopia: 0.09
  girdle_stiffness: 0.38
  dx.polymyalgia_rheumatica: 0.25
  morning_stiffness: 0.28
  fever: 0.38
  fatigue: 0.5
  weight_loss: 0.38
  raised_esr: 0.95
  marked_esr: 0.62
  raised_crp: 0.95
  low_haemoglobin: 0.45
  thrombocytosis: 0.35
  granulomatous_vasculitis: 0.82
  rapd: 0.15
settled_by: [Temporal artery biopsy or ultrasound, ESR and C-reactive protein]
treatments: [medication, immunotherapy]
