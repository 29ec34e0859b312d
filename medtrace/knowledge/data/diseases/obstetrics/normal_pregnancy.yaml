# Model-written; not reviewed by a clinician.
name: Normal pregnancy
synonyms: [Intrauterine pregnancy, Physiological changes of pregnancy, Normal intrauterine pregnancy, Routine antenatal
  visit, Routine prenatal visit]
labels: [Pregnancy, Normal antenatal visit, Uncomplicated pregnancy]
icd10cm: Z34.90
urgency: routine
by_exclusion: true
department: obstetrics
implies: intrauterine_pregnancy
summary: >-
  A sexually active woman of reproductive age has missed a period and notes morning nausea, fatigue, breast tenderness
  and urinary frequency. The uterus is soft and enlarged in keeping with dates, and the cervix is bluish and closed.
  Later, mild ankle swelling, heartburn and breathlessness appear with normal blood pressure. The pregnancy test is
  positive and ultrasound shows an intrauterine gestation with cardiac activity.
per_100k: 1200
age: {newborn: 0, infant: 0, child: 0, teen: 0.12, young: 1, middle: 0.06, old: 0}
female_share: 1
only: {sex: F}
course: [weeks, months]
findings:
  amenorrhoea: 0.6
  missed_period: 0.45
  nausea: 0.58
  vomiting: 0.32
  fatigue: 0.5
  breast_pain: 0.42
  urinary_frequency: 0.28
  positive_pregnancy_test: 0.55
  raised_hcg: 0.45
  pregnancy: 0.6
  intrauterine_pregnancy: 0.35
  fetal_heartbeat: 0.3
  enlarged_uterus: 0.28
  pregnancy_signs: 0.2
  sexually_active: 0.5
  unprotected_sex: 0.28
  weight_gain: 0.2
  peripheral_oedema: 0.1
  vaginal_bleeding: 0.03
  fever: 0.01
  proteinuria: 0.02
settled_by: [Urine or serum hCG, Pelvic ultrasound]
treatments: [observation, lifestyle]
