# Model-written; not reviewed by a clinician.
name: Laryngeal cancer
synonyms: [Laryngeal carcinoma, Squamous cell carcinoma of the larynx, Laryngeal squamous cell carcinoma,
  Carcinoma of the larynx, Glottic carcinoma, Cancer of the larynx]
icd10cm: C32.9
urgency: urgent
department: otolaryngology
is_a: head_and_neck_cancer
summary: >-
  An older man who smokes and drinks heavily has hoarseness that has persisted and worsened for months, later with
  painful swallowing, referred ear pain, blood-streaked sputum, weight loss or stridor. A hard neck node may be felt.
  Laryngoscopy shows an irregular white or ulcerated mass on a vocal cord with impaired movement. Biopsy shows squamous
  cell carcinoma.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.02, middle: 0.6, old: 1}
female_share: 0.19
course: [months]
findings:
  hoarseness: 0.88
  smoking: 0.93
  alcohol_excess: 0.48
  laryngeal_mass: 0.95
  vocal_cord_paralysis: 0.28
  dysphagia: 0.35
  odynophagia: 0.28
  sore_throat: 0.35
  ear_pain: 0.22
  globus: 0.25
  weight_loss: 0.38
  cough: 0.32
  haemoptysis: 0.14
  stridor: 0.13
  dyspnoea: 0.2
  cervical_lymphadenopathy: 0.35
  painless_lymphadenopathy: 0.28
  neck_mass: 0.28
  keratin_pearls: 0.65
  malignant_cells: 0.65
  fever: 0.02
  halitosis: 0.14
settled_by: [Laryngoscopy with biopsy, CT of the neck]
treatments: [radiotherapy, surgery, chemotherapy]
