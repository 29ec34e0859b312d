# Model-written; not reviewed by a clinician.
name: Vulvar cancer
synonyms: [Vulvar carcinoma, Squamous cell carcinoma of the vulva, Vulvar squamous cell carcinoma, Vulval cancer]
icd10cm: C51.9
urgency: urgent
department: gynaecology
summary: >-
  An older woman with long-standing vulvar itching, lichen sclerosus, HPV infection or smoking notices a persistent lump
  or sore on the labia that bleeds or burns and has not responded to creams. There is a single firm, raised, ulcerated
  or warty plaque on the labium majus, sometimes with hard inguinal nodes. Biopsy shows invasive squamous cell carcinoma
  with keratin pearls.
per_100k: 2.5
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.05, middle: 0.4, old: 1}
female_share: 1
only: {sex: F}
course: [months, years]
findings:
  vulvar_lesion: 0.92
  vulvar_itching: 0.72
  postmenopausal: 0.65
  genital_ulcer: 0.38
  non_healing_lesion: 0.32
  bleeding_skin_lesion: 0.28
  vaginal_bleeding: 0.22
  inguinal_lymphadenopathy: 0.28
  dx.lichen_sclerosus: 0.28
  smoking: 0.35
  hpv_test: 0.18
  keratin_pearls: 0.22
  malignant_cells: 0.28
  labial_swelling: 0.22
  fever: 0.01
settled_by: [Vulvar biopsy]
treatments: [surgery, radiotherapy]
