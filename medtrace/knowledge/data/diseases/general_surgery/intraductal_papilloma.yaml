# Model-written; not reviewed by a clinician.
name: Intraductal papilloma
synonyms: [Breast papilloma, Ductal papilloma, Intraductal papilloma of the breast]
icd10cm: D24.9
urgency: routine
department: general_surgery
summary: >-
  A woman of 30 to 55 notices spontaneous bloody or straw-colored discharge from a single duct of one nipple, staining
  her bra. There is usually no lump, or only a tiny one under the areola, and the skin and axilla are normal.
  Mammography is often normal. Ultrasound shows a small mass within a dilated duct, and histology shows a fibrovascular
  core covered by epithelial and myoepithelial cells.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0, teen: 0.03, young: 0.65, middle: 1, old: 0.3}
female_share: 0.995
course: [weeks, months]
findings:
  nipple_discharge: 0.95
  bloody_nipple_discharge: 0.85
  intraductal_lesion: 0.52
  subareolar_mass: 0.2
  breast_pain: 0.08
  axillary_lymphadenopathy: 0.01
  breast_skin_dimpling: 0.01
  hard_breast_lump: 0.02
  breast_microcalcifications: 0.04
  nipple_eczema: 0.01
  fever: 0.01
settled_by: [Breast ultrasound and mammography, Core biopsy or duct excision]
treatments: [surgery]
