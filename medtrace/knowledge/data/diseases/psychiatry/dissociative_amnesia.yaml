# Model-written; not reviewed by a clinician.
name: Dissociative amnesia
synonyms: [Dissociative fugue, Psychogenic amnesia, Dissociative amnesia with dissociative fugue,
  Dissociative fugue disorder, Psychogenic fugue]
icd10cm: F44.0
urgency: urgent
department: psychiatry
summary: >-
  After an overwhelming trauma or personal crisis, an adult suddenly cannot recall important personal information, a
  period of time or even their own name. Some are found far from home, bewildered or living under a new identity, unable
  to say how they arrived. The patient is alert, learns new information normally and may seem unconcerned. Neurologic
  examination, brain imaging and toxicology are normal.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.4, young: 1, middle: 0.6, old: 0.1}
female_share: 0.58
course: [hours, days, weeks]
findings:
  autobiographical_amnesia: 0.82
  memory_loss: 0.75
  amnesia: 0.5
  unexpected_travel: 0.45
  emotional_stress: 0.65
  life_stressor: 0.35
  psychological_trauma: 0.35
  confusion: 0.3
  brought_by_police: 0.22
  normal_brain_imaging: 0.35
  sudden_onset: 0.3
  belle_indifference: 0.12
  anterograde_amnesia: 0.03
  head_injury: 0.03
settled_by: [Psychiatric interview, "Brain imaging, EEG and toxicology to exclude other causes"]
treatments: [psychotherapy]
