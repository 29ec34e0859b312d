# Model-written; not reviewed by a clinician.
name: Acute mesenteric ischaemia
synonyms: [Acute mesenteric ischemia, Mesenteric infarction, Bowel infarction, Superior mesenteric artery embolism,
  Mesenteric ischaemia, Ischaemic bowel, Mesenteric venous thrombosis, Superior mesenteric vein thrombosis]
icd10cm: K55.019
urgency: emergency
department: vascular_surgery
summary: >-
  An elderly patient with atrial fibrillation, recent myocardial infarction or vascular disease has sudden, severe
  periumbilical pain far out of proportion to a soft, barely tender abdomen, with vomiting and an urgent, later bloody,
  stool. Peritonitis and shock follow. There is leukocytosis, raised lactate and metabolic acidosis. CT angiography
  shows an occluded superior mesenteric artery with nonenhancing bowel or pneumatosis.
per_100k: 7
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.005, young: 0.06, middle: 0.5, old: 1}
female_share: 0.55
course: [hours]
findings:
  severe_abdominal_pain: 0.88
  periumbilical_pain: 0.38
  diffuse_abdominal_pain: 0.5
  sudden_onset: 0.68
  pain_out_of_proportion: 0.58
  nausea: 0.6
  vomiting: 0.55
  diarrhoea: 0.35
  rectal_bleeding: 0.28
  faecal_occult_blood: 0.35
  ecg.atrial_fibrillation: 0.52
  irregular_pulse: 0.42
  known_coronary_disease: 0.4
  vascular_disease: 0.25
  tachycardia: 0.65
  hypotension: 0.28
  reduced_bowel_sounds: 0.42
  abdominal_distension: 0.35
  leucocytosis: 0.82
  raised_lactate: 0.78
  metabolic_acidosis: 0.55
  mesenteric_occlusion: 0.78
  pneumatosis: 0.22
  colonic_wall_thickening: 0.25
settled_by: [CT angiography of the abdomen, Serum lactate]
treatments: [surgery, interventional, medication]
