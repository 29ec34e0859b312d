# Model-written; not reviewed by a clinician.
name: Ischaemic colitis
synonyms: [Ischemic colitis, Colonic ischemia]
icd10cm: K55.9
urgency: urgent
department: gastroenterology
implies: known_colitis
summary: >-
  An elderly patient with vascular disease, often after hypotension or aortic surgery, has sudden crampy left-sided
  abdominal pain and an urge to defecate, followed within a day by bloody diarrhea. Tenderness is mild to moderate.
  There is leukocytosis and sometimes raised lactate. CT shows segmental wall thickening with thumbprinting at the
  splenic flexure or sigmoid, and colonoscopy shows dusky, ulcerated mucosa sparing the rectum.
per_100k: 16
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.005, young: 0.06, middle: 0.5, old: 1}
female_share: 0.62
course: [hours, days]
findings:
  abdominal_pain: 0.9
  colicky_pain: 0.5
  llq_pain: 0.52
  llq_tenderness: 0.48
  bloody_diarrhoea: 0.65
  rectal_bleeding: 0.72
  tenesmus: 0.25
  sudden_onset: 0.45
  hypotension: 0.25
  recent_surgery: 0.22
  known_aortic_aneurysm: 0.15
  known_coronary_disease: 0.4
  vascular_disease: 0.25
  hypertension: 0.62
  fever: 0.22
  leucocytosis: 0.65
  raised_lactate: 0.4
  colonic_wall_thickening: 0.75
  thumbprinting: 0.58
  mesenteric_occlusion: 0.03
settled_by: [Abdominal CT, Colonoscopy]
treatments: [supportive, antibiotics, surgery]
