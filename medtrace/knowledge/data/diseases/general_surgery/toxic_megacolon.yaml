# Model-written; not reviewed by a clinician.
name: Toxic megacolon
synonyms: [Toxic dilatation of the colon]
icd10cm: K59.31
urgency: emergency
department: general_surgery
summary: >-
  A patient with ulcerative colitis or Clostridioides difficile infection, sometimes after loperamide or opioids, has
  severe bloody diarrhea followed by a painful, distended, tympanitic abdomen. There is high fever, tachycardia,
  hypotension and confusion with reduced bowel sounds. Labs show marked leukocytosis, anemia and hypokalemia. Radiograph
  shows a transverse colon dilated beyond 6 cm with loss of haustra.
per_100k: 1
age: {newborn: 0, infant: 0.005, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.9}
female_share: 0.5
course: [days]
findings:
  abdominal_distension: 0.9
  diffuse_abdominal_pain: 0.65
  diffuse_abdominal_tenderness: 0.7
  bloody_diarrhoea: 0.65
  diarrhoea: 0.85
  fever: 0.85
  tachycardia: 0.9
  hypotension: 0.45
  confusion: 0.22
  reduced_bowel_sounds: 0.55
  tympanic_abdomen: 0.4
  rebound_tenderness: 0.3
  dx.ulcerative_colitis: 0.55
  c_difficile_toxin: 0.25
  antidiarrhoeal: 0.15
  leucocytosis: 0.88
  low_haemoglobin: 0.55
  hypokalaemia: 0.35
  dilated_colon: 0.95
  continuous_colitis: 0.3
  inflammatory_bowel_disease: 0.55
settled_by: [Abdominal radiograph, Abdominal CT]
treatments: [supportive, medication, antibiotics, surgery]
