# Model-written; not reviewed by a clinician.
name: Post-concussion syndrome
synonyms: [Postconcussive syndrome, Postconcussional syndrome, Postconcussion syndrome]
icd10cm: F07.81
urgency: routine
department: neurology
summary: >-
  Weeks to months after a mild head injury, the patient still has headaches, dizziness, fatigue, poor concentration and
  forgetfulness, with irritability, disturbed sleep and sensitivity to light and noise. Symptoms worsen with mental or
  physical effort and interfere with school or work. The neurological examination and brain imaging are normal.
per_100k: 50
age: {newborn: 0, infant: 0, child: 0.25, teen: 1, young: 0.8, middle: 0.5, old: 0.3}
female_share: 0.55
course: [weeks, months]
findings:
  head_injury: 0.95
  dx.concussion: 0.55
  headache: 0.88
  dizziness: 0.6
  fatigue: 0.65
  poor_concentration: 0.7
  memory_loss: 0.5
  irritability: 0.5
  insomnia: 0.5
  photophobia: 0.4
  phonophobia: 0.35
  anxiety: 0.35
  depressed_mood: 0.35
  nausea: 0.2
  blurred_vision: 0.2
  sports_activity: 0.3
  focal_weakness: 0.01
  extra_axial_collection: 0.01
settled_by: [Clinical diagnosis]
treatments: [supportive, physiotherapy, psychotherapy]
