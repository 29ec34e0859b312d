# Model-written; not reviewed by a clinician.
name: Lipoma
synonyms: [Subcutaneous lipoma, Benign fatty tumor]
icd10cm: D17.9
urgency: routine
department: general_surgery
summary: >-
  A middle-aged adult has a painless lump under the skin of the back, shoulder, neck or arm that has grown very slowly
  over years. It is soft, rubbery, lobulated and freely mobile, slipping away from the finger, with normal overlying
  skin and no punctum. Ultrasound shows a uniform fatty mass and histology shows encapsulated mature adipocytes.
per_100k: 200
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.6}
female_share: 0.46
course: [months, years]
findings:
  soft_mobile_lump: 0.88
  soft_tissue_mass: 0.95
  subcutaneous_nodules: 0.3
  neck_mass: 0.12
  obesity: 0.25
  family_similar_illness: 0.08
  painful_skin_lesion: 0.04
  skin_erythema: 0.01
  central_punctum: 0.01
  weight_loss: 0.01
settled_by: [Clinical diagnosis, Ultrasound]
treatments: [observation, surgery]
