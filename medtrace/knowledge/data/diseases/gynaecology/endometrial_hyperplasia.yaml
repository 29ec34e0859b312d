# Model-written; not reviewed by a clinician.
name: Endometrial hyperplasia
synonyms: [Atypical endometrial hyperplasia, Endometrial intraepithelial neoplasia, Complex endometrial hyperplasia]
icd10cm: N85.00
urgency: routine
department: gynaecology
summary: >-
  An obese woman around or after menopause has heavy, irregular or postmenopausal bleeding. She has had long exposure to
  unopposed estrogen through anovulation, nulliparity, estrogen therapy or tamoxifen, and often has diabetes. The pelvic
  examination is normal. Transvaginal ultrasound shows a diffusely thickened endometrium, and biopsy shows crowded
  glands with a raised gland-to-stroma ratio, with or without atypia and without invasion.
per_100k: 40
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.2, middle: 1, old: 0.55}
female_share: 1
only: {sex: F}
course: [weeks, months]
findings:
  vaginal_bleeding: 0.88
  postmenopausal_bleeding: 0.38
  postmenopausal: 0.48
  intermenstrual_bleeding: 0.35
  heavy_periods: 0.35
  thickened_endometrium: 0.78
  crowded_endometrial_glands: 0.55
  obesity: 0.65
  irregular_periods: 0.3
  nulliparity: 0.28
  diabetes: 0.25
  dx.polycystic_ovary_syndrome: 0.18
  oestrogen_use: 0.18
  tamoxifen: 0.1
  long_oestrogen_exposure: 0.18
  weight_loss: 0.01
settled_by: [Endometrial biopsy, Transvaginal ultrasound]
treatments: [medication, surgery]
