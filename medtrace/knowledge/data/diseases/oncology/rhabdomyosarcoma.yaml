# Model-written; not reviewed by a clinician.
name: Rhabdomyosarcoma
synonyms: [Embryonal rhabdomyosarcoma, Sarcoma botryoides, Alveolar rhabdomyosarcoma, Botryoid rhabdomyosarcoma]
icd10cm: C49.9
urgency: urgent
department: oncology
is_a: soft_tissue_sarcoma
summary: >-
  A young child has a rapidly growing painless mass in the orbit, head and neck, genitourinary tract or a limb, causing
  proptosis, nasal blockage, hematuria or a scrotal lump. An infant girl may have vaginal bleeding with a grape-like
  cluster protruding from the vagina. Biopsy shows small round blue and spindle cells with cross-striations, positive
  for desmin and myogenin.
per_100k: 0.5
age: {newborn: 0.08, infant: 0.55, child: 1, teen: 0.5, young: 0.06, middle: 0.02, old: 0.01}
female_share: 0.42
course: [weeks, months]
findings:
  rhabdomyoblasts: 0.95
  soft_tissue_mass: 0.58
  small_round_blue_cells: 0.62
  grape_like_mass: 0.28
  vaginal_bleeding: 0.2
  proptosis: 0.18
  neck_mass: 0.14
  haematuria: 0.12
  nasal_obstruction: 0.1
  scrotal_swelling: 0.07
  abdominal_mass: 0.14
  weight_loss: 0.16
  fever: 0.08
  raised_metanephrines: 0.01
settled_by: [Biopsy with desmin and myogenin stains, MRI]
treatments: [chemotherapy, surgery, radiotherapy]
