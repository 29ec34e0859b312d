# Model-written; not reviewed by a clinician.
name: Adrenocortical carcinoma
synonyms: [Adrenal cortical carcinoma, Adrenal carcinoma, Adrenal cancer]
icd10cm: C74.00
urgency: urgent
department: oncology
summary: >-
  A middle-aged woman or young child has rapidly progressive hirsutism, acne, deepening voice and amenorrhea together
  with cushingoid features, hypertension and abdominal or flank pain. A mass may be palpable. DHEA sulfate, testosterone
  and cortisol are high with suppressed ACTH. CT shows a large, irregular, heterogeneous adrenal mass with necrosis and
  calcification.
per_100k: 0.15
age: {newborn: 0, infant: 0.15, child: 0.35, teen: 0.15, young: 0.6, middle: 1, old: 0.6}
female_share: 0.6
course: [weeks, months]
findings:
  adrenal_mass: 0.96
  large_adrenal_mass: 0.75
  hirsutism: 0.52
  acne: 0.38
  clitoromegaly: 0.22
  amenorrhoea: 0.25
  weight_gain: 0.38
  moon_face: 0.38
  purple_striae: 0.28
  raised_blood_pressure: 0.58
  abdominal_pain: 0.42
  flank_pain: 0.22
  abdominal_mass: 0.28
  weight_loss: 0.22
  raised_dheas: 0.68
  raised_testosterone: 0.48
  raised_cortisol: 0.58
  low_acth: 0.42
  hypokalaemia: 0.28
  early_puberty: 0.1
  raised_metanephrines: 0.01
  deepened_voice: 0.12
  buffalo_hump: 0.18
settled_by: [Adrenal CT, Adrenal hormone profile]
treatments: [surgery, chemotherapy]
