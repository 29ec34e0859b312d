# Model-written; not reviewed by a clinician.
name: Oropharyngeal cancer
synonyms: [Tonsil cancer, Tonsillar carcinoma, Base of tongue cancer, Oropharyngeal squamous cell carcinoma,
  Oropharyngeal carcinoma]
icd10cm: C10.9
urgency: urgent
department: oncology
implies: cancer
is_a: head_and_neck_cancer
summary: >-
  A middle-aged man, a smoker or HPV-positive, has a painless neck lump, a lasting one-sided sore throat, earache and
  trouble swallowing. There is a mass in the tonsil or tongue base.
per_100k: 5
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.85, old: 1}
female_share: 0.2
course: [weeks, months]
findings:
  lymphadenopathy: 0.72
  sore_throat: 0.5
  dysphagia: 0.42
  odynophagia: 0.35
  ear_pain: 0.28
  weight_loss: 0.32
  smoking: 0.62
  alcohol_excess: 0.35
  malignant_cells: 0.5
  fever: 0.02
settled_by: [Endoscopy with biopsy, CT or PET-CT]
treatments: [radiotherapy, chemotherapy, surgery]
