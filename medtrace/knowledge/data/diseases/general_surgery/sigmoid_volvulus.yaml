# Model-written; not reviewed by a clinician.
name: Sigmoid volvulus
synonyms: [Volvulus of the sigmoid colon]
icd10cm: K56.2
urgency: emergency
department: general_surgery
summary: >-
  An elderly nursing home resident with chronic constipation or neuropsychiatric disease has rapidly increasing, massive
  abdominal distension with crampy pain and no passage of stool or gas. The abdomen is tympanitic and the rectum empty.
  Radiograph shows a hugely dilated inverted-U loop rising from the pelvis like a coffee bean, and CT shows a mesenteric
  whirl.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.01, young: 0.05, middle: 0.3, old: 1}
female_share: 0.35
course: [hours, days]
findings:
  abdominal_distension: 0.96
  abdominal_pain: 0.88
  colicky_pain: 0.45
  obstipation: 0.8
  constipation: 0.9
  nausea: 0.5
  vomiting: 0.38
  tympanic_abdomen: 0.65
  empty_rectum: 0.35
  hyperactive_bowel_sounds: 0.3
  care_home_resident: 0.35
  dementia: 0.28
  antipsychotic: 0.14
  coffee_bean_sign: 0.8
  whirl_sign: 0.4
  bird_beak: 0.15
  fever: 0.1
settled_by: [Abdominal radiograph, Abdominal CT]
treatments: [interventional, surgery]
