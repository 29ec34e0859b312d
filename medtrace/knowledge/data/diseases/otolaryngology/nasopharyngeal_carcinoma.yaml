# Model-written; not reviewed by a clinician.
name: Nasopharyngeal carcinoma
synonyms: [Nasopharyngeal cancer, Carcinoma of the nasopharynx, Lymphoepithelioma]
icd10cm: C11.9
urgency: urgent
department: otolaryngology
is_a: head_and_neck_cancer
summary: >-
  A middle-aged man from southern China or Southeast Asia has a painless upper neck mass with months of one-sided nasal
  blockage, nosebleeds, and a blocked ear with hearing loss from middle ear fluid. Headache, double vision or facial
  numbness may follow. Endoscopy shows a mass in the nasopharynx. Biopsy shows undifferentiated carcinoma with
  lymphocytes, positive for Epstein-Barr virus.
per_100k: 1
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.12, young: 0.4, middle: 1, old: 0.7}
female_share: 0.28
course: [months]
findings:
  nasopharyngeal_mass: 0.95
  neck_mass: 0.62
  cervical_lymphadenopathy: 0.78
  painless_lymphadenopathy: 0.62
  nasal_obstruction: 0.6
  epistaxis: 0.52
  hearing_loss: 0.42
  ear_fullness: 0.4
  middle_ear_effusion: 0.4
  tinnitus: 0.25
  headache: 0.35
  diplopia: 0.12
  facial_numbness: 0.12
  cranial_nerve_palsy: 0.18
  asian_ancestry: 0.55
  east_asia_exposure: 0.42
  ebv_test: 0.78
  smoking: 0.42
  weight_loss: 0.3
  malignant_cells: 0.65
  fever: 0.04
settled_by: [Nasal endoscopy with biopsy, MRI, Plasma EBV DNA]
treatments: [radiotherapy, chemotherapy]
