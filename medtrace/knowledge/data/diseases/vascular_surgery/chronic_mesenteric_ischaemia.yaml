# Model-written; not reviewed by a clinician.
name: Chronic mesenteric ischaemia
synonyms: [Chronic mesenteric ischemia, Intestinal angina, Abdominal angina, Mesenteric angina]
icd10cm: K55.1
urgency: urgent
department: vascular_surgery
summary: >-
  An older smoker with coronary or peripheral arterial disease has months of dull, crampy upper abdominal pain beginning
  within an hour of every meal, leading to fear of eating and marked weight loss. The abdomen is soft, sometimes with a
  bruit, and endoscopy is unrevealing. CT angiography shows tight stenoses of the celiac and superior mesenteric
  arteries.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.005, young: 0.06, middle: 0.5, old: 1}
female_share: 0.68
course: [months]
findings:
  postprandial_pain: 0.92
  abdominal_pain: 0.98
  epigastric_pain: 0.5
  weight_loss: 0.85
  food_fear: 0.58
  early_satiety: 0.25
  nausea: 0.28
  smoking: 0.72
  vascular_disease: 0.5
  known_coronary_disease: 0.5
  hypertension: 0.65
  hyperlipidaemia: 0.55
  abdominal_bruit: 0.42
  mesenteric_stenosis: 0.85
  normal_endoscopy: 0.25
  fever: 0.01
  guarding: 0.02
settled_by: [CT angiography of the abdomen, Mesenteric duplex ultrasound]
treatments: [interventional, surgery, lifestyle]
