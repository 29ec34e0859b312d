# Model-written; not reviewed by a clinician.
name: Paget disease of the breast
synonyms: [Paget disease of the nipple, Mammary Paget disease]
icd10cm: C50.019
urgency: urgent
department: oncology
is_a: breast_cancer
summary: >-
  A postmenopausal woman has months of an itchy, burning, red, scaly, crusted or oozing patch that began on one nipple
  and spread to the areola. It has not healed with steroid creams. The nipple may be eroded or retracted, with bloody
  discharge, and a lump or microcalcifications may lie beneath. Biopsy shows large pale malignant cells with clear halos
  within the epidermis.
per_100k: 1.5
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.08, middle: 0.8, old: 1}
female_share: 0.99
course: [months]
findings:
  nipple_eczema: 0.92
  itching: 0.58
  eczematous_rash: 0.45
  skin_scaling: 0.48
  crusting: 0.38
  paget_cells: 0.48
  nipple_discharge: 0.38
  bloody_nipple_discharge: 0.25
  breast_lump: 0.35
  nipple_retraction: 0.22
  postmenopausal: 0.52
  topical_steroid: 0.25
  breast_microcalcifications: 0.22
  breast_erythema: 0.25
  fever: 0.01
settled_by: [Nipple punch or wedge biopsy, Mammography]
treatments: [surgery, radiotherapy]
