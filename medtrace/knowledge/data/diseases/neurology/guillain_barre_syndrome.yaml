# Model-written; not reviewed by a clinician.
name: Guillain-Barre syndrome
synonyms: [Acute inflammatory demyelinating polyneuropathy, Acute inflammatory demyelinating polyradiculoneuropathy,
  AIDP, Miller Fisher syndrome, Acute idiopathic polyneuritis, Landry paralysis, Guillain-Barre]
icd10cm: G61.0
urgency: emergency
department: neurology
summary: >-
  One to four weeks after diarrhea or a respiratory infection, a patient has tingling in the feet and symmetric leg
  weakness that ascends over days to the arms, face and breathing muscles, often with back pain. Reflexes are absent,
  sensory loss is mild, and pulse and blood pressure are labile. Spinal fluid has high protein with a normal cell count;
  nerve conduction is slowed.
per_100k: 2.5
age: {newborn: 0, infant: 0.05, child: 0.35, teen: 0.45, young: 0.7, middle: 0.9, old: 1}
female_share: 0.4
course: [days, weeks]
findings:
  leg_weakness: 0.92
  ascending_weakness: 0.62
  paraparesis: 0.55
  areflexia: 0.78
  hyporeflexia: 0.94
  paraesthesia: 0.68
  stocking_glove: 0.4
  arm_weakness: 0.42
  gait_disturbance: 0.58
  facial_weakness: 0.28
  recent_gastroenteritis: 0.35
  diarrhoea: 0.33
  recent_viral_illness: 0.38
  back_pain: 0.25
  flaccid_weakness: 0.25
  respiratory_muscle_weakness: 0.18
  dyspnoea: 0.22
  autonomic_dysfunction: 0.15
  raised_csf_protein: 0.5
  albuminocytologic_dissociation: 0.25
  demyelinating_ncs: 0.28
  ganglioside_antibody: 0.06
  fever: 0.05
  hyperreflexia: 0.005
  sensory_level: 0.005
  csf_pleocytosis: 0.02
  ataxia: 0.15
  ophthalmoplegia: 0.09
  cranial_nerve_palsy: 0.4
  dysphagia: 0.22
  difficulty_with_stairs: 0.2
settled_by: [Lumbar puncture, Nerve conduction studies, Vital capacity]
treatments: [immunotherapy, supportive]
