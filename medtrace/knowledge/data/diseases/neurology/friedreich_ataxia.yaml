# Model-written; not reviewed by a clinician.
name: Friedreich ataxia
synonyms: [Friedreich disease, Hereditary spinal ataxia]
icd10cm: G11.11
urgency: routine
department: neurology
summary: >-
  A child or teenager has a progressively staggering gait, frequent falls, clumsy hands and slurred speech. Vibration
  and position sense are lost in the legs, with absent knee and ankle reflexes but extensor plantar responses, nystagmus
  and weakness. There are high-arched feet, hammer toes and kyphoscoliosis, and often hypertrophic cardiomyopathy or
  diabetes. The frataxin gene has an expanded GAA repeat.
per_100k: 0.2
age: {newborn: 0, infant: 0, child: 0.7, teen: 1, young: 0.2, middle: 0.01, old: 0}
female_share: 0.5
course: [months, years]
findings:
  ataxia: 0.98
  recurrent_falls: 0.55
  dysarthria: 0.6
  proprioception_loss: 0.72
  areflexia: 0.6
  babinski_sign: 0.45
  pes_cavus: 0.65
  scoliosis: 0.6
  kyphosis: 0.25
  nystagmus: 0.35
  dysmetria: 0.45
  romberg_sign: 0.35
  leg_weakness: 0.4
  known_hypertrophic_cardiomyopathy: 0.2
  ecg.hypertrophy_pattern: 0.25
  diabetes: 0.12
  gaa_repeat: 0.3
  family_similar_illness: 0.2
  telangiectasia: 0.003
  hearing_loss: 0.13
  optic_atrophy: 0.15
settled_by: [FXN GAA repeat test, Echocardiogram]
treatments: [supportive, physiotherapy, medication]
