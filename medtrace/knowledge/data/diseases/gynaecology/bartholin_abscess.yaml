# Model-written; not reviewed by a clinician.
name: Bartholin gland cyst or abscess
synonyms: [Bartholin abscess, Bartholin cyst, Bartholin gland abscess, Bartholin duct cyst, Bartholin gland cyst,
  Bartholinitis]
icd10cm: N75.1
urgency: urgent
department: gynaecology
summary: >-
  A woman of reproductive age has a one-sided swelling of the lower labium beside the vaginal opening, at the four or
  eight o'clock position. A cyst is soft and painless. An abscess enlarges over a few days and makes sitting, walking
  and intercourse very painful; it is red, warm, tender and fluctuant and may drain pus. Fever is uncommon and the
  internal examination is normal.
per_100k: 50
age: {newborn: 0, infant: 0, child: 0, teen: 0.25, young: 1, middle: 0.3, old: 0.03}
female_share: 1
only: {sex: F}
course: [days, weeks]
findings:
  labial_swelling: 0.94
  fluctuant_swelling: 0.58
  dyspareunia: 0.48
  perineal_pain: 0.42
  vulvar_erythema: 0.42
  sexually_active: 0.52
  local_warmth: 0.25
  vulvar_lesion: 0.3
  fever: 0.15
  purulent_skin_drainage: 0.14
  genital_ulcer: 0.01
  cervical_motion_tenderness: 0.01
settled_by: [Vulvar examination, Culture of drained pus]
treatments: [interventional, antibiotics, observation]
