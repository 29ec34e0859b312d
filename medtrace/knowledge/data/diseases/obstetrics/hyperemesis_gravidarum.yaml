# Model-written; not reviewed by a clinician.
name: Hyperemesis gravidarum
synonyms: [Pernicious vomiting of pregnancy, Hyperemesis of pregnancy]
icd10cm: O21.1
urgency: urgent
department: obstetrics
summary: >-
  A woman in the first trimester has relentless nausea and vomiting, cannot keep food or fluids down and has lost more
  than five percent of her weight. She is dizzy, with dry mucous membranes, tachycardia and orthostatic hypotension.
  Urine contains ketones, and blood tests show hypokalemic, hypochloremic metabolic alkalosis, sometimes with a low TSH.
  Ultrasound shows a live single or twin intrauterine pregnancy.
per_100k: 25
age: {newborn: 0, infant: 0, child: 0, teen: 0.15, young: 1, middle: 0.04, old: 0}
female_share: 1
only: {sex: F}
course: [days, weeks]
findings:
  pregnancy: 0.96
  early_pregnancy: 0.78
  vomiting: 0.99
  nausea: 0.92
  weight_loss: 0.68
  dehydration: 0.68
  ketonuria: 0.68
  tachycardia: 0.55
  hypokalaemia: 0.45
  metabolic_alkalosis: 0.32
  hypochloraemia: 0.28
  dizziness: 0.32
  postural_drop: 0.25
  intrauterine_pregnancy: 0.38
  multiple_gestation: 0.1
  low_tsh: 0.15
  fatigue: 0.35
  fever: 0.02
  diarrhoea: 0.02
  vaginal_bleeding: 0.02
settled_by: [Urine ketones and electrolytes, Pelvic ultrasound]
treatments: [supportive, medication]
