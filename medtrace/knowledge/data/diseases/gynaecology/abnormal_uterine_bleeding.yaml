# Model-written; not reviewed by a clinician.
name: Abnormal uterine bleeding
synonyms: [AUB, Menometrorrhagia, Menorrhagia, Heavy menstrual bleeding]
icd10cm: N93.9
urgency: routine
department: gynaecology
implies: vaginal_bleeding
summary: >-
  A woman who is not pregnant has heavy, prolonged or irregular periods with clots, and may be tired and anemic.
  Ultrasound and endometrial sampling look for a cause.
per_100k: 300
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.5, young: 1, middle: 0.8, old: 0.01}
female_share: 1
only: {sex: F}
course: [weeks, months, years]
findings:
  heavy_periods: 0.72
  vaginal_bleeding: 0.7
  irregular_periods: 0.5
  intermenstrual_bleeding: 0.32
  fatigue: 0.35
  low_haemoglobin: 0.3
  dysmenorrhoea: 0.28
  positive_pregnancy_test: 0.01
settled_by: [Pregnancy test, Pelvic ultrasound, Endometrial biopsy]
treatments: [medication, surgery]
