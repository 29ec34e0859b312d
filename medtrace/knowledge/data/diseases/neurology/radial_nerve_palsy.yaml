# Model-written; not reviewed by a clinician.
name: Radial nerve palsy
synonyms: [Radial neuropathy, Saturday night palsy, Radial nerve injury, Crutch palsy, Radial nerve compression,
  Posterior interosseous nerve syndrome]
icd10cm: G56.30
urgency: urgent
department: neurology
summary: >-
  After sleeping intoxicated with an arm over a chair, using crutches or fracturing the shaft of the humerus, a patient
  cannot extend the wrist or fingers, and the hand hangs limp with a weak grip. Sensation is reduced over the back of
  the hand and first web space. Elbow extension is weak only when the injury is in the axilla.
per_100k: 4
age: {newborn: 0.02, infant: 0.01, child: 0.1, teen: 0.25, young: 1, middle: 0.9, old: 0.5}
female_share: 0.3
course: [hours, days]
findings:
  wrist_drop: 0.94
  radial_numbness: 0.65
  hand_weakness: 0.45
  nerve_compression_history: 0.42
  recent_alcohol_intake: 0.25
  alcohol_excess: 0.2
  dx.humerus_fracture: 0.25
  fracture_seen: 0.22
  trauma: 0.33
  arm_pain: 0.25
  paraesthesia: 0.35
  hyporeflexia: 0.18
  facial_weakness: 0.003
settled_by: [Clinical diagnosis, Nerve conduction studies and EMG]
treatments: [physiotherapy, observation, surgery]
