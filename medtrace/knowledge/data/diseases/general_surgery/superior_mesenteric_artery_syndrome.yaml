# Model-written; not reviewed by a clinician.
name: Superior mesenteric artery syndrome
synonyms: [SMA syndrome, Wilkie syndrome]
icd10cm: K55.1
urgency: urgent
department: general_surgery
summary: >-
  A very thin teenager or young adult, after rapid weight loss or scoliosis surgery, has epigastric pain, early satiety
  and bilious vomiting after meals, relieved by lying prone or on the left side. CT shows a dilated stomach and proximal
  duodenum, with the third part compressed in a narrow angle between the aorta and superior mesenteric artery.
per_100k: 0.3
age: {newborn: 0, infant: 0.005, child: 0.08, teen: 0.5, young: 1, middle: 0.5, old: 0.2}
female_share: 0.68
course: [weeks, months]
findings:
  postprandial_pain: 0.75
  epigastric_pain: 0.75
  vomiting: 0.85
  bilious_vomiting: 0.55
  nausea: 0.7
  early_satiety: 0.55
  weight_loss: 0.85
  underweight: 0.7
  food_restriction: 0.2
  abdominal_distension: 0.35
  dilated_stomach: 0.6
  narrow_aortomesenteric_angle: 0.9
  obesity: 0.01
  fever: 0.02
settled_by: [CT angiography of the abdomen]
treatments: [supportive, surgery]
