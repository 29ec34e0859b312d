# Model-written; not reviewed by a clinician.
name: Complete abortion
synonyms: [Complete miscarriage, Complete spontaneous abortion]
icd10cm: O03.9
urgency: urgent
department: obstetrics
is_a: spontaneous_abortion
summary: >-
  A woman in early pregnancy had heavy bleeding and cramps, passed clots and grayish tissue, and since then the pain has
  stopped and bleeding has dwindled to spotting. The cervical os is closed and the uterus is small, firm and nontender,
  with normal adnexa. Ultrasound shows an empty uterus with a thin lining where a pregnancy was seen before. Beta-hCG is
  falling.
per_100k: 60
age: {newborn: 0, infant: 0, child: 0, teen: 0.12, young: 1, middle: 0.1, old: 0}
female_share: 1
only: {sex: F}
course: [hours, days]
findings:
  pregnancy: 0.85
  early_pregnancy: 0.65
  vaginal_bleeding: 0.97
  passage_of_tissue: 0.72
  heavy_vaginal_bleeding: 0.4
  closed_cervical_os: 0.72
  empty_uterus: 0.75
  abdominal_pain: 0.68
  lower_abdominal_pain: 0.5
  raised_hcg: 0.42
  positive_pregnancy_test: 0.3
  missed_period: 0.25
  open_cervical_os: 0.08
  adnexal_mass: 0.02
  retained_products: 0.02
  fever: 0.01
settled_by: [Transvaginal ultrasound, Serial hCG and Rh typing]
treatments: [observation]
