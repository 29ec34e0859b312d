# Model-written; not reviewed by a clinician.
name: Lactational mastitis
synonyms: [Mastitis, Puerperal mastitis, Acute mastitis, Postpartum mastitis]
icd10cm: O91.23
urgency: urgent
department: obstetrics
summary: >-
  A breastfeeding mother in the first weeks after delivery has fever, chills, muscle aches and a painful breast. She has
  had cracked nipples, poor latch or missed feeds. One breast has a firm, red, hot, swollen and tender wedge-shaped
  area, without fluctuance, and the axillary nodes may be tender. The white count is raised, and milk culture usually
  grows Staphylococcus aureus.
per_100k: 90
age: {newborn: 0, infant: 0, child: 0, teen: 0.08, young: 1, middle: 0.06, old: 0}
female_share: 1
only: {sex: F}
course: [hours, days]
findings:
  breast_pain: 0.95
  breast_erythema: 0.88
  breastfeeding: 0.88
  postpartum: 0.8
  fever: 0.82
  breast_swelling: 0.62
  local_warmth: 0.52
  cracked_nipple: 0.42
  chills: 0.35
  malaise: 0.42
  myalgia: 0.3
  axillary_lymphadenopathy: 0.2
  leucocytosis: 0.32
  staph_aureus: 0.15
  fluctuant_breast_mass: 0.02
  peau_d_orange: 0.02
settled_by: [Clinical diagnosis, Ultrasound if no response in 48 hours]
treatments: [antibiotics, supportive]
