# Model-written; not reviewed by a clinician.
name: Polycystic ovary syndrome
synonyms: [Polycystic ovarian syndrome, PCOS, Stein-Leventhal syndrome, Polycystic ovarian disease]
icd10cm: E28.2
urgency: routine
department: gynaecology
summary: >-
  An overweight young woman has had infrequent, irregular periods since adolescence and has difficulty conceiving. She
  has slowly progressive coarse hair on the face and body, acne and dark velvety skin on the neck and axillae.
  Testosterone is mildly raised, the LH to FSH ratio exceeds two, and glucose tolerance is impaired, with normal TSH and
  prolactin. Ultrasound shows enlarged ovaries with many small peripheral follicles.
per_100k: 200
age: {newborn: 0, infant: 0, child: 0, teen: 0.6, young: 1, middle: 0.1, old: 0}
female_share: 1
only: {sex: F}
course: [months, years]
findings:
  irregular_periods: 0.85
  hirsutism: 0.75
  obesity: 0.68
  acne: 0.55
  infertility: 0.4
  acanthosis_nigricans: 0.35
  raised_testosterone: 0.5
  polycystic_ovaries: 0.45
  raised_lh_fsh_ratio: 0.35
  raised_lh: 0.35
  amenorrhoea: 0.25
  weight_gain: 0.3
  hyperglycaemia: 0.18
  patterned_hair_loss: 0.12
  family_diabetes: 0.2
  clitoromegaly: 0.01
  deepened_voice: 0.02
  purple_striae: 0.02
  raised_fsh: 0.01
  raised_17ohp: 0.02
  raised_insulin: 0.5
  central_obesity: 0.42
settled_by: ["Serum testosterone with TSH, prolactin and 17-hydroxyprogesterone", Pelvic ultrasound]
treatments: [lifestyle, medication]
