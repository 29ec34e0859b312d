# Model-written; not reviewed by a clinician.
name: Dermatomyositis
synonyms: [Juvenile dermatomyositis, Dermatopolymyositis, Amyopathic dermatomyositis]
icd10cm: M33.10
urgency: urgent
department: rheumatology
implies: connective_tissue_disease
is_a: inflammatory_myopathy
summary: >-
  A woman or child has weeks of symmetric proximal weakness, with trouble climbing stairs, rising from a chair and
  combing hair, and a photosensitive rash. There is violaceous discoloration of swollen eyelids, scaly papules over the
  knuckles and erythema across the shoulders and chest. Creatine kinase and aldolase are raised, with anti-Mi-2 or
  anti-Jo-1 antibodies. Biopsy shows perimysial inflammation and perifascicular atrophy. Adults may have an occult
  cancer.
per_100k: 1.2
age: {newborn: 0, infant: 0.01, child: 0.4, teen: 0.25, young: 0.4, middle: 1, old: 0.9}
female_share: 0.68
course: [weeks, months]
findings:
  proximal_weakness: 0.88
  rash: 0.95
  heliotrope_rash: 0.65
  gottron_papules: 0.7
  shawl_sign: 0.42
  photosensitivity: 0.3
  facial_rash: 0.55
  eyelid_swelling: 0.25
  mechanic_hands: 0.18
  abnormal_nailfold_capillaries: 0.35
  myalgia: 0.42
  dysphagia: 0.28
  fatigue: 0.5
  weight_loss: 0.22
  joint_pain: 0.25
  raised_ck: 0.85
  raised_transaminases: 0.42
  myositis_antibody: 0.58
  antinuclear_antibody: 0.62
  perifascicular_atrophy: 0.78
  myopathic_emg: 0.7
  cancer: 0.15
  calcinosis_cutis: 0.08
  numbness: 0.02
  difficulty_with_stairs: 0.45
settled_by: [Creatine kinase and myositis antibodies, Muscle or skin biopsy, Cancer screening]
treatments: [medication, immunotherapy]
