# Model-written; not reviewed by a clinician.
name: Common peroneal neuropathy
synonyms: [Common fibular nerve compression, Peroneal nerve palsy, Fibular neuropathy, Common peroneal nerve injury,
  Common fibular nerve injury, Common peroneal nerve palsy]
icd10cm: G57.30
urgency: routine
department: neurology
summary: >-
  After habitual leg crossing, a tight cast, prolonged bed rest, weight loss or a blow to the fibular neck, a patient
  trips over one foot and walks with a high, slapping step. Dorsiflexion and eversion are weak, with numbness of the
  lateral shin and top of the foot. Inversion, plantar flexion and the ankle reflex are normal, and the back is
  painless.
per_100k: 8
age: {newborn: 0, infant: 0, child: 0.04, teen: 0.3, young: 0.8, middle: 1, old: 0.9}
female_share: 0.35
course: [days, weeks]
findings:
  foot_drop: 0.95
  dorsal_foot_numbness: 0.68
  nerve_compression_history: 0.5
  gait_disturbance: 0.55
  paraesthesia: 0.4
  dermatomal_numbness: 0.3
  trauma: 0.28
  immobility: 0.18
  recent_surgery: 0.15
  weight_loss: 0.12
  recurrent_falls: 0.22
  demyelinating_ncs: 0.18
  back_pain: 0.03
  absent_ankle_reflex: 0.02
  babinski_sign: 0.003
settled_by: [Nerve conduction studies and EMG]
treatments: [physiotherapy, observation]
