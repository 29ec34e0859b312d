# Model-written; not reviewed by a clinician.
name: Viral gastroenteritis
synonyms: [Stomach flu, Stomach bug, Tummy bug, Sickness bug, Stomach virus]
icd10cm: A08.4
urgency: routine
department: general_practice
is_a: acute_gastroenteritis
implies: known_gastroenteritis
summary: >-
  A child or adult with sick contacts at home, school or day care has one to three days of nausea, vomiting and watery,
  nonbloody diarrhea with cramps, low fever and aches. There may be dry mucous membranes and tachycardia. The abdomen is
  soft with active bowel sounds and mild diffuse tenderness. Stool has no blood or leukocytes.
per_100k: 1500
age: {newborn: 0.1, infant: 0.6, child: 1, teen: 0.7, young: 0.7, middle: 0.6, old: 0.6}
female_share: 0.52
course: [hours, days]
findings:
  diarrhoea: 0.95
  watery_diarrhoea: 0.8
  vomiting: 0.78
  nausea: 0.72
  colicky_pain: 0.55
  fever: 0.45
  sick_contact: 0.5
  dehydration: 0.4
  appetite_loss: 0.4
  myalgia: 0.2
  hyperactive_bowel_sounds: 0.3
  tachycardia: 0.32
  bloody_diarrhoea: 0.01
  rebound_tenderness: 0.01
  faecal_leucocytes: 0.02
  chronic_diarrhoea: 0.01
  headache: 0.25
  dry_mouth: 0.25
settled_by: [Clinical diagnosis]
treatments: [supportive]
