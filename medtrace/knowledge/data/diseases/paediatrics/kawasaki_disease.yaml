# Model-written; not reviewed by a clinician.
name: Kawasaki disease
synonyms: [Mucocutaneous lymph node syndrome, Kawasaki syndrome, Incomplete Kawasaki disease, Kawasaki's]
icd10cm: M30.3
urgency: urgent
department: paediatrics
summary: >-
  A child under five has had high fever for five days or more despite antibiotics, and is very irritable. There is
  bilateral conjunctival injection without discharge, cracked red lips, a strawberry tongue, a widespread rash, red
  swollen hands and feet that later peel, and a large cervical node. Inflammatory markers and platelets are raised, and
  coronary aneurysms may form.
per_100k: 1.5
age: {newborn: 0.02, infant: 1, child: 0.4, teen: 0.02, young: 0.001, middle: 0, old: 0}
female_share: 0.4
course: [days, weeks]
findings:
  fever: 0.99
  high_fever: 0.8
  prolonged_fever: 0.7
  fever_despite_antibiotics: 0.3
  conjunctivitis: 0.88
  cracked_red_lips: 0.8
  strawberry_tongue: 0.6
  pharyngeal_erythema: 0.5
  rash: 0.88
  maculopapular_rash: 0.65
  palm_sole_rash: 0.45
  hand_foot_oedema: 0.7
  desquamation: 0.35
  cervical_lymphadenopathy: 0.6
  irritability: 0.65
  vomiting: 0.3
  diarrhoea: 0.2
  joint_pain: 0.15
  raised_crp: 0.95
  raised_esr: 0.9
  leucocytosis: 0.7
  thrombocytosis: 0.5
  low_haemoglobin: 0.45
  sterile_pyuria: 0.35
  raised_transaminases: 0.35
  coronary_aneurysm: 0.2
  asian_ancestry: 0.25
  tonsillar_exudate: 0.02
settled_by: [Clinical criteria, Inflammatory markers, Echocardiography]
treatments: [immunotherapy, medication]
