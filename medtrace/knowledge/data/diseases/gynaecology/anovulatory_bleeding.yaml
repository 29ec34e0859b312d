# Model-written; not reviewed by a clinician.
name: Anovulatory uterine bleeding
synonyms: [Dysfunctional uterine bleeding, Anovulatory cycles, Abnormal uterine bleeding due to ovulatory dysfunction]
icd10cm: N93.8
urgency: routine
department: gynaecology
is_a: abnormal_uterine_bleeding
summary: >-
  A girl within two years of menarche, or a woman nearing menopause, has irregular, unpredictable periods, with gaps of
  several months followed by heavy, prolonged, painless bleeding. There are no premenstrual symptoms. She may be tired
  and pale from anemia. Pelvic examination and ultrasound are normal, the pregnancy test is negative, and platelets,
  clotting studies, thyroid function and prolactin are normal.
per_100k: 250
age: {newborn: 0, infant: 0, child: 0.03, teen: 1, young: 0.3, middle: 0.6, old: 0}
female_share: 1
only: {sex: F}
course: [months]
findings:
  irregular_periods: 0.88
  heavy_periods: 0.68
  vaginal_bleeding: 0.52
  intermenstrual_bleeding: 0.28
  low_haemoglobin: 0.35
  fatigue: 0.32
  heavy_vaginal_bleeding: 0.25
  pallor: 0.18
  dizziness: 0.14
  obesity: 0.2
  dysmenorrhoea: 0.07
  easy_bruising: 0.02
  hirsutism: 0.04
  enlarged_uterus: 0.02
  raised_hcg: 0.01
settled_by: ["Pregnancy test, blood count, TSH and coagulation", Endometrial biopsy if over 45]
treatments: [medication, observation]
