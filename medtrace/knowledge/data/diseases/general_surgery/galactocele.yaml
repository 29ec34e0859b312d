# Model-written; not reviewed by a clinician.
name: Galactocele
synonyms: [Lactocele, Milk retention cyst, Lacteal cyst]
icd10cm: N64.89
urgency: routine
department: general_surgery
summary: >-
  A woman who is breastfeeding or has recently weaned finds a soft, smooth, mobile, painless lump in the breast, usually
  beneath the areola. She feels well, with a normal temperature and normal overlying skin and axilla. Ultrasound shows a
  well-defined thin-walled cyst, sometimes with a fat-fluid level. Needle aspiration yields milky fluid and the lump
  disappears.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0, teen: 0.05, young: 1, middle: 0.06, old: 0}
female_share: 0.995
course: [days, weeks]
findings:
  breast_lump: 0.98
  breastfeeding: 0.88
  postpartum: 0.65
  mobile_breast_lump: 0.58
  milky_aspirate: 0.48
  breast_cyst: 0.42
  subareolar_mass: 0.38
  soft_mobile_lump: 0.25
  breast_pain: 0.14
  fever: 0.01
  breast_erythema: 0.02
  axillary_lymphadenopathy: 0.01
settled_by: [Breast ultrasound and aspiration]
treatments: [observation, interventional]
