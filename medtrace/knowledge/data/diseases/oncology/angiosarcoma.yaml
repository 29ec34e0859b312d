# Model-written; not reviewed by a clinician.
name: Angiosarcoma
synonyms: [Cutaneous angiosarcoma, Lymphangiosarcoma, Stewart-Treves syndrome, Hemangiosarcoma]
icd10cm: C49.9
urgency: urgent
department: oncology
is_a: soft_tissue_sarcoma
summary: >-
  An elderly man has an enlarging bruise-like patch on the scalp or face, or a woman develops purple macules and nodules
  on the breast or a chronically swollen arm years after mastectomy, node dissection and radiotherapy. The lesions
  spread, ulcerate and bleed. Biopsy shows anastomosing vascular channels lined by atypical endothelial cells that stain
  for CD31.
per_100k: 0.3
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.005, young: 0.06, middle: 0.45, old: 1}
female_share: 0.52
course: [weeks, months]
findings:
  violaceous_lesions: 0.85
  changing_skin_lesion: 0.65
  skin_nodule: 0.55
  radiotherapy: 0.45
  dx.breast_cancer: 0.42
  node_dissection: 0.32
  arm_swelling: 0.32
  dx.lymphoedema: 0.28
  bruising: 0.3
  scalp_rash: 0.25
  bleeding_skin_lesion: 0.28
  skin_ulcer: 0.25
  atypical_endothelial_cells: 0.9
  hiv_infection: 0.01
settled_by: [Skin biopsy]
treatments: [surgery, radiotherapy, chemotherapy]
