# Model-written; not reviewed by a clinician.
name: Adenomyosis
synonyms: [Uterine adenomyosis, Endometriosis interna]
icd10cm: N80.03
urgency: routine
department: gynaecology
summary: >-
  A multiparous woman in her late thirties or forties has increasingly heavy and painful regular periods with chronic
  pelvic aching. She may have had a cesarean delivery or curettage. The uterus is uniformly enlarged, globular, soft or
  boggy, and tender, with normal adnexa. The pregnancy test is negative and she may be anemic. Ultrasound or MRI shows
  thickened myometrium with small cysts and a wide junctional zone.
per_100k: 45
age: {newborn: 0, infant: 0, child: 0, teen: 0.01, young: 0.6, middle: 1, old: 0.01}
female_share: 1
only: {sex: F}
course: [months, years]
findings:
  dysmenorrhoea: 0.85
  heavy_periods: 0.85
  globular_uterus: 0.72
  enlarged_uterus: 0.88
  boggy_uterus: 0.48
  uterine_tenderness: 0.48
  multiparity: 0.52
  pelvic_pain: 0.48
  dyspareunia: 0.22
  low_haemoglobin: 0.25
  previous_caesarean: 0.22
  fatigue: 0.2
  irregular_uterus: 0.02
  adnexal_mass: 0.02
  fever: 0.01
  pelvic_pressure: 0.28
  infertility: 0.18
settled_by: [Transvaginal ultrasound or MRI]
treatments: [medication, surgery]
