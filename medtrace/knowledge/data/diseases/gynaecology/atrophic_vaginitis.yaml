# Model-written; not reviewed by a clinician.
name: Atrophic vaginitis
synonyms: [Genitourinary syndrome of menopause, Vulvovaginal atrophy, Vaginal atrophy, Senile vaginitis,
  Postmenopausal atrophic vaginitis]
icd10cm: N95.2
urgency: routine
department: gynaecology
implies: vaginal_atrophy
summary: >-
  A postmenopausal woman has vaginal dryness, burning and itching, painful intercourse and light spotting afterward,
  often with urinary urgency or recurrent urinary infections. The labia are thin, pubic hair is sparse and the introitus
  narrow. The vaginal lining is pale, smooth, shiny and fragile, with loss of rugae and petechiae. Vaginal pH is above
  five, and the endometrium is thin on ultrasound.
per_100k: 250
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.03, middle: 0.8, old: 1}
female_share: 1
only: {sex: F}
course: [months, years]
findings:
  postmenopausal: 0.85
  vaginal_dryness: 0.78
  dyspareunia: 0.72
  vaginal_atrophy: 0.78
  vulvar_itching: 0.48
  postcoital_bleeding: 0.25
  vaginal_bleeding: 0.35
  dysuria: 0.25
  urinary_urgency: 0.18
  recurrent_uti: 0.15
  high_vaginal_ph: 0.25
  sparse_pubic_hair: 0.18
  hot_flushes: 0.22
  vaginal_discharge: 0.18
  thickened_endometrium: 0.02
  white_vulvar_plaques: 0.02
  postmenopausal_bleeding: 0.15
settled_by: [Pelvic examination and vaginal pH, Transvaginal ultrasound if bleeding]
treatments: [medication]
