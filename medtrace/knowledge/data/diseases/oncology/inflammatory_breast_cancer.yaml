# Model-written; not reviewed by a clinician.
name: Inflammatory breast cancer
synonyms: [Inflammatory breast carcinoma, Inflammatory carcinoma of the breast]
icd10cm: C50.919
urgency: urgent
department: oncology
is_a: breast_cancer
summary: >-
  A middle-aged woman who is not breastfeeding has a few weeks of rapid swelling, redness, warmth and heaviness of one
  breast that has not improved with antibiotics. The skin is thick and pitted like orange peel over more than a third of
  the breast, the nipple is flattened and axillary nodes are enlarged. She is afebrile. Skin biopsy shows tumor emboli
  in dermal lymphatics.
per_100k: 2.5
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.3, middle: 1, old: 0.8}
female_share: 0.99
course: [weeks, months]
findings:
  breast_erythema: 0.88
  peau_d_orange: 0.78
  breast_swelling: 0.75
  axillary_lymphadenopathy: 0.68
  breast_pain: 0.52
  local_warmth: 0.45
  nipple_retraction: 0.38
  dermal_lymphatic_invasion: 0.38
  breast_lump: 0.38
  breast_skin_dimpling: 0.35
  antibiotic: 0.32
  itching: 0.18
  obesity: 0.32
  skin_thickening: 0.3
  fever: 0.04
  breastfeeding: 0.03
  leucocytosis: 0.05
settled_by: [Core and skin punch biopsy, Mammography and ultrasound]
treatments: [chemotherapy, surgery, radiotherapy]
