# Model-written; not reviewed by a clinician.
name: Polymyalgia rheumatica
synonyms: [PMR, Polymyalgia]
icd10cm: M35.3
urgency: routine
department: rheumatology
summary: >-
  A woman over 60 has weeks of aching and stiffness in both shoulders, the neck and the hips, lasting over an hour each
  morning and making it hard to get out of bed or dress. She has fatigue, low-grade fever and weight loss. Pain limits
  movement but strength is normal. The sedimentation rate and C-reactive protein are markedly raised, with mild anemia
  and normal creatine kinase.
per_100k: 25
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.001, middle: 0.15, old: 1}
female_share: 0.68
course: [weeks, months]
findings:
  girdle_stiffness: 0.85
  shoulder_pain: 0.9
  hip_pain: 0.6
  morning_stiffness: 0.85
  neck_pain: 0.42
  myalgia: 0.58
  fatigue: 0.55
  weight_loss: 0.3
  fever: 0.22
  malaise: 0.35
  reduced_range_of_motion: 0.4
  raised_esr: 0.94
  marked_esr: 0.4
  raised_crp: 0.92
  low_haemoglobin: 0.35
  headache: 0.12
  raised_ck: 0.01
  proximal_weakness: 0.07
  rheumatoid_factor: 0.04
  temporal_headache: 0.08
  joint_swelling: 0.14
  difficulty_with_stairs: 0.2
settled_by: [ESR and C-reactive protein, Creatine kinase]
treatments: [medication]
