# Model-written; not reviewed by a clinician.
name: Breast abscess
synonyms: [Lactational breast abscess, Subareolar abscess, Puerperal breast abscess, Mammary abscess]
icd10cm: N61.1
urgency: urgent
department: general_surgery
summary: >-
  A breastfeeding woman whose mastitis has not settled with antibiotics, or a smoker or diabetic, has persistent fever
  and a very painful, localized breast swelling. There is a tender, fluctuant mass under red, hot skin, sometimes with
  pus from the nipple and tender axillary nodes. The white count is raised. Ultrasound shows a thick-walled fluid
  collection, and aspiration yields pus growing Staphylococcus aureus.
per_100k: 18
age: {newborn: 0.02, infant: 0.005, child: 0, teen: 0.1, young: 1, middle: 0.3, old: 0.04}
female_share: 0.98
course: [days, weeks]
findings:
  breast_pain: 0.95
  fluctuant_breast_mass: 0.72
  breast_lump: 0.88
  breast_erythema: 0.85
  fever: 0.78
  fluctuant_swelling: 0.52
  breastfeeding: 0.68
  postpartum: 0.58
  breast_swelling: 0.52
  local_warmth: 0.48
  leucocytosis: 0.48
  dx.lactational_mastitis: 0.28
  antibiotic: 0.28
  axillary_lymphadenopathy: 0.28
  nipple_discharge: 0.2
  staph_aureus: 0.22
  smoking: 0.25
settled_by: [Breast ultrasound with needle aspiration and culture]
treatments: [interventional, antibiotics]
