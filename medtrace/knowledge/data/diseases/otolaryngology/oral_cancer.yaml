# Model-written; not reviewed by a clinician.
name: Oral cancer
synonyms: [Oral squamous cell carcinoma, Squamous cell carcinoma of the tongue, Tongue cancer, Oral cavity cancer,
  Squamous cell carcinoma of the oral cavity, Mouth cancer]
icd10cm: C06.9
urgency: urgent
department: otolaryngology
is_a: head_and_neck_cancer
summary: >-
  An older man who smokes, chews tobacco or betel and drinks, or a younger one with HPV, has a mouth ulcer or lump that
  has not healed for weeks. It is firm with raised edges, on the side of the tongue, floor of the mouth or tonsil, and
  bleeds easily. There is ear pain, painful swallowing, weight loss and a hard neck node. Biopsy shows squamous cell
  carcinoma.
per_100k: 10
age: {newborn: 0, infant: 0, child: 0, teen: 0.002, young: 0.06, middle: 0.7, old: 1}
female_share: 0.3
course: [weeks, months]
findings:
  nonhealing_oral_lesion: 0.85
  oral_ulcers: 0.6
  non_healing_lesion: 0.45
  mouth_pain: 0.52
  smoking: 0.78
  alcohol_excess: 0.5
  chewing_tobacco: 0.22
  hpv_test: 0.2
  fixed_white_patch: 0.25
  odynophagia: 0.35
  dysphagia: 0.3
  sore_throat: 0.25
  ear_pain: 0.25
  weight_loss: 0.38
  cervical_lymphadenopathy: 0.5
  painless_lymphadenopathy: 0.4
  neck_mass: 0.38
  halitosis: 0.22
  trismus: 0.1
  poor_dentition: 0.35
  keratin_pearls: 0.72
  malignant_cells: 0.65
  fever: 0.02
settled_by: [Biopsy, CT or MRI of the head and neck]
treatments: [surgery, radiotherapy, chemotherapy]
