# Model-written; not reviewed by a clinician.
name: Lichen sclerosus
synonyms: [Vulvar lichen sclerosus, Lichen sclerosus et atrophicus, Balanitis xerotica obliterans]
icd10cm: L90.0
urgency: routine
department: dermatology
summary: >-
  A postmenopausal woman or prepubertal girl has months of intense vulvar itching and soreness, with painful
  intercourse, urination or defecation. There are porcelain-white, thin, wrinkled plaques like cigarette paper around
  the vulva and anus in a figure of eight, with fissures, bruising and loss of the labia minora. The vagina is spared.
  Biopsy shows a thin epidermis over hyalinized dermis. Autoimmune disease often coexists.
per_100k: 25
age: {newborn: 0, infant: 0.01, child: 0.25, teen: 0.05, young: 0.15, middle: 0.7, old: 1}
female_share: 0.9
course: [months, years]
findings:
  vulvar_itching: 0.85
  white_vulvar_plaques: 0.85
  skin_atrophy: 0.48
  hypopigmentation: 0.35
  dyspareunia: 0.45
  postmenopausal: 0.52
  anal_itching: 0.25
  excoriations: 0.32
  skin_fissures: 0.28
  dysuria: 0.18
  painful_defecation: 0.14
  skin_plaques: 0.42
  known_autoimmune_disease: 0.18
  vaginal_discharge: 0.04
settled_by: [Vulvar examination and punch biopsy]
treatments: [medication]
