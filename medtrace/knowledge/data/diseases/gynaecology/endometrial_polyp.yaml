# Model-written; not reviewed by a clinician.
name: Endometrial polyp
synonyms: [Uterine polyp]
icd10cm: N84.0
urgency: routine
department: gynaecology
summary: >-
  A woman in her thirties to fifties with regular cycles has light painless bleeding between periods, or spotting after
  menopause. Obesity and tamoxifen raise the risk, and some have infertility. The uterus is small, mobile and nontender,
  and the cervix looks normal. Saline ultrasound or hysteroscopy shows a smooth focal pedunculated growth in the uterine
  cavity with a single feeding vessel.
per_100k: 70
age: {newborn: 0, infant: 0, child: 0, teen: 0.005, young: 0.55, middle: 1, old: 0.4}
female_share: 1
only: {sex: F}
course: [months]
findings:
  vaginal_bleeding: 0.88
  intermenstrual_bleeding: 0.65
  endometrial_focal_lesion: 0.68
  heavy_periods: 0.28
  postmenopausal_bleeding: 0.18
  thickened_endometrium: 0.28
  obesity: 0.32
  tamoxifen: 0.1
  infertility: 0.12
  postcoital_bleeding: 0.1
  enlarged_uterus: 0.03
  dysmenorrhoea: 0.06
  weight_loss: 0.01
settled_by: [Saline infusion ultrasound or hysteroscopy, Histology]
treatments: [surgery, observation]
