# Model-written; not reviewed by a clinician.
name: Inclusion body myositis
synonyms: [Sporadic inclusion body myositis]
icd10cm: G72.41
urgency: routine
department: neurology
implies: known_myositis
is_a: inflammatory_myopathy
summary: >-
  A man over 50 has years of slowly progressive, painless, asymmetric weakness of the quadriceps and finger flexors,
  with buckling knees, falls, a weak grip and difficulty swallowing. The thighs and forearms are wasted. Creatine kinase
  is only mildly raised, and steroids have not helped. Biopsy shows endomysial inflammation with rimmed vacuoles.
per_100k: 0.5
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.005, middle: 0.4, old: 1}
female_share: 0.32
course: [years]
findings:
  muscle_weakness: 0.97
  proximal_weakness: 0.7
  hand_weakness: 0.75
  distal_weakness: 0.38
  leg_weakness: 0.68
  muscle_atrophy: 0.62
  recurrent_falls: 0.52
  dysphagia: 0.38
  raised_ck: 0.62
  rimmed_vacuoles: 0.55
  endomysial_inflammation: 0.35
  myopathic_emg: 0.3
  hyporeflexia: 0.25
  rash: 0.01
  fasciculations: 0.01
  hyperreflexia: 0.005
  foot_drop: 0.22
  difficulty_with_stairs: 0.5
settled_by: [Muscle biopsy, Creatine kinase, EMG]
treatments: [physiotherapy, supportive]
