# Model-written; not reviewed by a clinician.
name: Psoas abscess
synonyms: [Iliopsoas abscess, Psoas muscle abscess]
icd10cm: K68.12
urgency: urgent
department: general_surgery
summary: >-
  A patient with diabetes, injection drug use, Crohn disease or a recent skin infection has one to several weeks of
  fever and flank, back or lower abdominal pain radiating to the groin or hip, with a limp. The hip is held flexed, and
  extending it hurts. There is leukocytosis and high inflammatory markers. CT shows a rim-enhancing collection in the
  psoas muscle, usually growing Staphylococcus aureus.
per_100k: 1
age: {newborn: 0.02, infant: 0.05, child: 0.25, teen: 0.35, young: 0.7, middle: 1, old: 1}
female_share: 0.38
course: [days, weeks]
findings:
  fever: 0.8
  back_pain: 0.58
  flank_pain: 0.45
  hip_pain: 0.45
  groin_pain: 0.3
  lower_abdominal_pain: 0.38
  psoas_sign: 0.68
  limp: 0.42
  weight_loss: 0.25
  leucocytosis: 0.82
  raised_crp: 0.92
  raised_esr: 0.85
  psoas_collection: 0.92
  staph_aureus: 0.45
  diabetes: 0.28
  injection_drug_use: 0.17
  dx.crohn_disease: 0.13
  recent_skin_infection: 0.1
  joint_effusion: 0.03
settled_by: [Abdominal and pelvic CT]
treatments: [antibiotics, interventional]
