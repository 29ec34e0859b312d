# Model-written; not reviewed by a clinician.
name: Acute rheumatic fever
synonyms: [Rheumatic fever, Rheumatic carditis, Acute rheumatic carditis]
icd10cm: I00
urgency: urgent
department: paediatrics
term: rheumatic_fever
summary: >-
  Two to four weeks after an untreated sore throat, a school-age child, often from a low-income country, has fever and
  painful swelling that migrates between knees, ankles, elbows and wrists. There may be a new apical holosystolic
  murmur, ring-shaped pink trunk rash, painless subcutaneous nodules or chorea. ESR and antistreptolysin O are elevated
  and the PR interval is prolonged. Myocardium shows Aschoff bodies.
per_100k: 2
age: {newborn: 0, infant: 0, child: 1, teen: 0.8, young: 0.1, middle: 0.005, old: 0}
female_share: 0.5
course: [days, weeks]
findings:
  recent_sore_throat: 0.65
  fever: 0.8
  joint_pain: 0.8
  migratory_arthritis: 0.6
  joint_swelling: 0.55
  knee_pain: 0.45
  ankle_pain: 0.3
  new_murmur: 0.4
  pansystolic_murmur: 0.45
  apical_murmur: 0.45
  erythema_marginatum: 0.15
  subcutaneous_nodules: 0.12
  chorea: 0.18
  streptococcal_antibodies: 0.88
  group_a_strep: 0.25
  raised_esr: 0.92
  raised_crp: 0.9
  ecg.first_degree_av_block: 0.35
  known_mitral_regurgitation: 0.5
  aschoff_bodies: 0.4
  immigrant: 0.3
  tachycardia: 0.5
  dyspnoea: 0.2
  chest_pain: 0.15
  pericardial_rub: 0.07
  positive_blood_culture: 0.01
  polyarthritis: 0.55
  epistaxis: 0.05
settled_by: [Jones criteria with streptococcal antibodies, Echocardiography, ECG]
treatments: [antibiotics, medication]
