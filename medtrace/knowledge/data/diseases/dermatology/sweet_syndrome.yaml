# Model-written; not reviewed by a clinician.
name: Sweet syndrome
synonyms: [Acute febrile neutrophilic dermatosis]
icd10cm: L98.2
urgency: urgent
department: dermatology
summary: >-
  A middle-aged woman, after a respiratory infection or with myeloid leukemia, inflammatory bowel disease or growth
  factor treatment, abruptly develops fever and tender, edematous, juicy red to violet plaques and nodules on the face,
  neck and arms. Arthralgia and conjunctivitis are common. Neutrophils and inflammatory markers are raised. Biopsy shows
  papillary edema and a dense dermal neutrophilic infiltrate without vasculitis.
per_100k: 0.5
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.6}
female_share: 0.72
course: [days, weeks]
findings:
  fever: 0.82
  painful_skin_lesion: 0.88
  skin_plaques: 0.85
  skin_nodule: 0.4
  rash: 0.85
  facial_rash: 0.35
  hand_rash: 0.35
  neutrophilia: 0.7
  leucocytosis: 0.7
  raised_esr: 0.85
  joint_pain: 0.4
  conjunctivitis: 0.2
  recent_viral_illness: 0.3
  dx.acute_myeloid_leukaemia: 0.15
  neutrophilic_dermatosis: 0.92
  pathergy: 0.12
settled_by: [Skin biopsy, Blood count]
treatments: [medication]
