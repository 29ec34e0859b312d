# Model-written; not reviewed by a clinician.
name: Intra-abdominal abscess
synonyms: [Subphrenic abscess, Abdominal abscess, Pelvic abscess, Appendiceal abscess, Subdiaphragmatic abscess]
icd10cm: K65.1
urgency: urgent
department: general_surgery
summary: >-
  One to two weeks after abdominal surgery, appendicitis or a perforation, a patient has swinging fever, chills,
  anorexia and localized abdominal pain. A collection under the diaphragm causes shoulder pain and a small effusion, and
  one in the pelvis causes diarrhea and tenesmus. There is marked leukocytosis. CT shows a rim-enhancing fluid
  collection, sometimes containing gas.
per_100k: 10
age: {newborn: 0.02, infant: 0.1, child: 0.3, teen: 0.5, young: 0.9, middle: 1, old: 1}
female_share: 0.48
course: [days, weeks]
findings:
  fever: 0.92
  chills: 0.45
  abdominal_pain: 0.85
  abdominal_tenderness: 0.8
  abdominal_mass: 0.22
  appetite_loss: 0.45
  nausea: 0.4
  recent_surgery: 0.62
  abdominal_surgery: 0.62
  tachycardia: 0.58
  shoulder_tip_pain: 0.12
  cxr.effusion: 0.15
  diarrhoea: 0.18
  fever_despite_antibiotics: 0.22
  leucocytosis: 0.9
  raised_crp: 0.85
  abdominal_collection: 0.9
settled_by: [Abdominal CT with contrast]
treatments: [interventional, antibiotics, surgery]
