# Model-written; not reviewed by a clinician.
name: Coeliac disease
synonyms: [Celiac disease, Celiac sprue, Gluten-sensitive enteropathy, Nontropical sprue, Known coeliac]
icd10cm: K90.0
urgency: routine
department: gastroenterology
summary: >-
  A child or young adult, often with type 1 diabetes or thyroid disease, has chronic diarrhea with bulky, foul, greasy
  stools, bloating, fatigue and weight loss or poor growth. Iron deficiency, low vitamin D and an itchy blistering rash
  on the elbows and knees are clues. Tissue transglutaminase IgA is positive, and duodenal biopsy shows villous atrophy,
  crypt hyperplasia and intraepithelial lymphocytes.
per_100k: 20
age: {newborn: 0, infant: 0.4, child: 1, teen: 0.7, young: 0.9, middle: 0.6, old: 0.3}
female_share: 0.65
course: [months, years]
findings:
  chronic_diarrhoea: 0.65
  diarrhoea: 0.78
  steatorrhoea: 0.42
  foul_stool: 0.35
  bloating: 0.58
  flatulence: 0.35
  abdominal_pain: 0.48
  weight_loss: 0.55
  fatigue: 0.6
  failure_to_thrive: 0.18
  pallor: 0.35
  low_haemoglobin: 0.55
  microcytosis: 0.45
  low_ferritin: 0.4
  low_vitamin_d: 0.25
  low_folate: 0.15
  gluten_trigger: 0.25
  extensor_rash: 0.15
  dx.dermatitis_herpetiformis: 0.08
  dx.type_1_diabetes: 0.08
  coeliac_antibodies: 0.85
  villous_atrophy: 0.8
  intraepithelial_lymphocytes: 0.5
  abnormal_d_xylose: 0.15
  fever: 0.02
  bloody_diarrhoea: 0.01
  short_stature: 0.1
  low_bone_density: 0.4
  hypocalcaemia: 0.12
  delayed_puberty: 0.04
settled_by: [Tissue transglutaminase IgA with total IgA, Duodenal biopsy]
treatments: [lifestyle]
