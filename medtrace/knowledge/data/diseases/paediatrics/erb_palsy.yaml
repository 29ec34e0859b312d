# Model-written; not reviewed by a clinician.
name: Erb palsy
synonyms: [Erb-Duchenne palsy, Obstetric brachial plexus palsy, Upper brachial plexus injury,
  Neonatal brachial plexus palsy]
icd10cm: P14.0
urgency: routine
department: paediatrics
summary: >-
  A large newborn, often of a diabetic mother, delivered with shoulder dystocia or forceps, does not move one arm. It
  hangs adducted and internally rotated, with the elbow extended, the forearm pronated and the wrist flexed. The Moro
  and biceps reflexes are absent on that side while grasp is preserved. The clavicle should be checked for fracture.
per_100k: 1.5
age: {newborn: 1, infant: 0.08, child: 0.003, teen: 0.003, young: 0.003, middle: 0.001, old: 0}
female_share: 0.48
course: [hours, days]
findings:
  waiters_tip: 0.8
  arm_weakness: 0.9
  abnormal_moro: 0.68
  large_at_birth: 0.6
  instrumental_birth: 0.45
  maternal_diabetes: 0.33
  prolonged_labour: 0.28
  hyporeflexia: 0.38
  present_from_birth: 0.3
  arm_held_pronated: 0.3
  clavicle_tenderness: 0.06
  fever: 0.005
settled_by: [Clinical diagnosis, Clavicle and humerus X-ray]
treatments: [physiotherapy, surgery]
