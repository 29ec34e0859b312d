# Model-written; not reviewed by a clinician.
name: Bacillary angiomatosis
synonyms: [Epithelioid angiomatosis]
icd10cm: A44.8
urgency: urgent
department: infectious_diseases
summary: >-
  A patient with advanced HIV infection who has cats or is homeless develops fever, night sweats and weight loss with
  multiple bright red to purple, friable papules and nodules that bleed easily. There may be lymphadenopathy, bone pain
  and blood-filled liver cysts. The CD4 count is below 100. Biopsy shows lobular capillary proliferation with a
  neutrophilic infiltrate and clumps of bacilli on Warthin-Starry silver stain.
per_100k: 0.05
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.05, young: 1, middle: 0.8, old: 0.15}
female_share: 0.2
course: [weeks, months]
findings:
  hiv_infection: 0.88
  low_cd4_count: 0.85
  red_vascular_papule: 0.65
  violaceous_lesions: 0.55
  papules: 0.7
  skin_nodule: 0.55
  bleeding_skin_lesion: 0.4
  fever: 0.75
  weight_loss: 0.4
  night_sweats: 0.3
  lymphadenopathy: 0.35
  cat_exposure: 0.55
  homelessness: 0.2
  bartonella_test: 0.88
  bone_pain: 0.12
  hepatomegaly: 0.2
  vascular_spindle_cells: 0.03
settled_by: [Skin biopsy with Warthin-Starry stain]
treatments: [antibiotics]
