# Model-written; not reviewed by a clinician.
name: Fat necrosis of the breast
synonyms: [Breast fat necrosis, Traumatic fat necrosis, Fat necrosis]
icd10cm: N64.1
urgency: routine
department: general_surgery
summary: >-
  Weeks after a blow to the breast, a seat belt injury, surgery or radiation, a woman with large breasts finds a firm,
  irregular, usually painless lump, sometimes with bruising or skin retraction. Axillary nodes are normal. Mammography
  shows a lucent oil cyst with rim or coarse calcification. Biopsy shows necrotic fat cells with foamy macrophages and
  multinucleated giant cells, and no malignancy.
per_100k: 12
age: {newborn: 0, infant: 0, child: 0, teen: 0.03, young: 0.45, middle: 1, old: 0.7}
female_share: 0.99
course: [weeks, months]
findings:
  breast_lump: 0.96
  breast_trauma: 0.58
  trauma: 0.42
  oil_cyst: 0.62
  hard_breast_lump: 0.42
  bruising: 0.28
  breast_skin_dimpling: 0.22
  breast_pain: 0.28
  breast_microcalcifications: 0.22
  obesity: 0.3
  nipple_retraction: 0.08
  axillary_lymphadenopathy: 0.02
  fever: 0.01
settled_by: [Mammography and ultrasound, Core biopsy]
treatments: [observation]
