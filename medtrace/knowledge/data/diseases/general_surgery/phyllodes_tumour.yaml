# Model-written; not reviewed by a clinician.
name: Phyllodes tumour
synonyms: [Phyllodes tumor, Phyllodes tumor of the breast, Cystosarcoma phyllodes]
icd10cm: D48.60
urgency: urgent
department: general_surgery
summary: >-
  A woman in her forties or fifties has a painless breast mass that has grown rapidly over months to five centimeters or
  more. It is firm, smooth or multinodular and mobile, and stretches the overlying skin, which is shiny with prominent
  veins. Axillary nodes are not enlarged. Imaging shows a large lobulated mass with cystic clefts. Histology shows
  leaf-like projections of hypercellular stroma lined by epithelium.
per_100k: 1.5
age: {newborn: 0, infant: 0, child: 0, teen: 0.06, young: 0.4, middle: 1, old: 0.4}
female_share: 0.995
course: [months]
findings:
  breast_lump: 0.99
  large_growing_breast_mass: 0.75
  mobile_breast_lump: 0.58
  leaf_like_histology: 0.68
  breast_swelling: 0.25
  fibroepithelial_histology: 0.18
  breast_pain: 0.12
  axillary_lymphadenopathy: 0.04
  nipple_retraction: 0.03
  nipple_discharge: 0.02
  fever: 0.01
settled_by: [Core or excisional biopsy, Mammography and ultrasound]
treatments: [surgery]
