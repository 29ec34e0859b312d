# Model-written; not reviewed by a clinician.
name: Anabolic steroid abuse
synonyms: [Anabolic steroid use, Anabolic-androgenic steroid use, Exogenous androgen use, Androgen abuse]
icd10cm: F55.3
urgency: routine
department: endocrinology
summary: >-
  A muscular young athlete or bodybuilder has gained bulk quickly and become irritable and aggressive, or presents with
  infertility. There is acne on the face and back, breast enlargement, a receding hairline and small soft testes; women
  develop facial hair and a deep voice. Blood pressure, hematocrit and liver enzymes are raised and HDL is low. LH and
  FSH are suppressed, with a low sperm count.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0, teen: 0.6, young: 1, middle: 0.25, old: 0.01}
female_share: 0.08
course: [months, years]
findings:
  anabolic_steroid: 0.65
  acne: 0.68
  small_testes: 0.6
  gynaecomastia: 0.55
  aggression: 0.38
  irritability: 0.38
  sports_activity: 0.45
  weight_gain: 0.38
  low_lh: 0.45
  low_fsh: 0.38
  raised_haemoglobin: 0.32
  low_hdl: 0.28
  infertility: 0.25
  abnormal_semen_analysis: 0.22
  raised_blood_pressure: 0.35
  patterned_hair_loss: 0.2
  raised_transaminases: 0.2
  mood_swings: 0.22
  raised_testosterone: 0.25
  raised_lh: 0.01
settled_by: ["LH, FSH and testosterone", Urine testosterone to epitestosterone ratio]
treatments: [lifestyle, psychotherapy]
