# Model-written; not reviewed by a clinician.
name: Endometrial cancer
synonyms: [Endometrial carcinoma, Endometrial adenocarcinoma, Endometrioid adenocarcinoma, Carcinoma of the endometrium]
icd10cm: C54.1
urgency: urgent
department: gynaecology
summary: >-
  A postmenopausal woman around 60 has painless vaginal bleeding or spotting. She is typically obese, diabetic,
  hypertensive and nulliparous, with early menarche, late menopause, tamoxifen or estrogen use, or a family history of
  colon cancer. The cervix looks normal and the uterus is normal or slightly enlarged. Ultrasound shows an endometrium
  thicker than four millimeters, and biopsy shows invasive, back-to-back malignant glands.
per_100k: 18
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.04, middle: 0.8, old: 1}
female_share: 1
only: {sex: F}
course: [weeks, months]
findings:
  vaginal_bleeding: 0.93
  postmenopausal_bleeding: 0.55
  postmenopausal: 0.78
  thickened_endometrium: 0.68
  obesity: 0.62
  diabetes: 0.32
  hypertension: 0.45
  nulliparity: 0.32
  long_oestrogen_exposure: 0.22
  tamoxifen: 0.1
  oestrogen_use: 0.14
  malignant_cells: 0.35
  crowded_endometrial_glands: 0.3
  enlarged_uterus: 0.22
  weight_loss: 0.15
  pelvic_pain: 0.13
  vaginal_discharge: 0.12
  cervical_lesion: 0.02
settled_by: [Endometrial biopsy, Transvaginal ultrasound]
treatments: [surgery, radiotherapy, chemotherapy]
