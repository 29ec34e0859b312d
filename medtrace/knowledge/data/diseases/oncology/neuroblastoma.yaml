# Model-written; not reviewed by a clinician.
name: Neuroblastoma
synonyms: [Adrenal neuroblastoma, Ganglioneuroblastoma, Sympathicoblastoma]
icd10cm: C74.90
urgency: urgent
department: oncology
summary: >-
  An unwell child under four has a firm, irregular abdominal mass that crosses the midline, with weight loss, fever,
  irritability and bone pain. Periorbital bruising, proptosis, Horner syndrome, hypertension or dancing eyes with
  myoclonus may appear. Imaging shows a calcified adrenal or paraspinal mass displacing the kidney. Urine homovanillic
  and vanillylmandelic acids are high; biopsy shows small round blue cells with Homer Wright rosettes.
per_100k: 1.2
age: {newborn: 0.35, infant: 1, child: 0.6, teen: 0.02, young: 0.002, middle: 0, old: 0}
female_share: 0.46
course: [weeks, months]
findings:
  abdominal_mass: 0.72
  mass_crosses_midline: 0.52
  adrenal_mass: 0.58
  raised_metanephrines: 0.9
  homer_wright_rosettes: 0.68
  small_round_blue_cells: 0.82
  weight_loss: 0.42
  fever: 0.32
  abdominal_pain: 0.38
  abdominal_distension: 0.38
  bone_pain: 0.3
  irritability: 0.32
  opsoclonus: 0.16
  myoclonus: 0.15
  ataxia: 0.12
  bruising: 0.2
  proptosis: 0.12
  horner_syndrome: 0.07
  raised_blood_pressure: 0.25
  low_haemoglobin: 0.42
  mediastinal_mass: 0.14
  haematuria: 0.02
  renal_mass: 0.04
settled_by: [Urine catecholamine metabolites, CT or MRI with MIBG scan, Biopsy]
treatments: [surgery, chemotherapy, radiotherapy, immunotherapy]
