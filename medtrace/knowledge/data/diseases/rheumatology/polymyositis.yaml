# Model-written; not reviewed by a clinician.
name: Polymyositis
synonyms: [Idiopathic polymyositis, Antisynthetase syndrome]
icd10cm: M33.20
urgency: urgent
department: rheumatology
implies: known_myositis
is_a: inflammatory_myopathy
summary: >-
  A middle-aged woman has months of progressive, symmetric weakness of the hips, shoulders and neck flexors, with
  difficulty climbing stairs, standing from a chair and lifting her arms. Muscle aching is mild, and dysphagia or
  dyspnea may occur. Skin, sensation and reflexes are normal. Creatine kinase and aldolase are markedly raised,
  anti-Jo-1 may be present, and biopsy shows endomysial CD8 lymphocytes invading muscle fibers.
per_100k: 0.8
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.6}
female_share: 0.66
course: [weeks, months]
findings:
  proximal_weakness: 0.97
  myalgia: 0.45
  muscle_tenderness: 0.25
  fatigue: 0.52
  dysphagia: 0.3
  joint_pain: 0.25
  exertional_dyspnoea: 0.22
  raynaud_phenomenon: 0.15
  mechanic_hands: 0.12
  raised_ck: 0.96
  marked_ck: 0.5
  raised_transaminases: 0.52
  raised_esr: 0.52
  antinuclear_antibody: 0.55
  myositis_antibody: 0.42
  endomysial_inflammation: 0.85
  myopathic_emg: 0.82
  heliotrope_rash: 0.01
  gottron_papules: 0.01
  numbness: 0.02
  ptosis: 0.01
  difficulty_with_stairs: 0.55
settled_by: [Creatine kinase, Muscle biopsy, Electromyography and myositis antibodies]
treatments: [medication, immunotherapy]
