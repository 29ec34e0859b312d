# Model-written; not reviewed by a clinician.
name: Febrile seizure
synonyms: [Febrile convulsion, Simple febrile seizure, Complex febrile seizure]
icd10cm: R56.00
urgency: urgent
by_exclusion: true
department: paediatrics
summary: >-
  A normally developing child between 6 months and 5 years has a single generalized tonic-clonic seizure of under 15
  minutes as the temperature rises quickly during a viral illness or ear infection. After brief drowsiness the child is
  alert and playful, with a supple neck, flat fontanelle and normal neurologic examination. A parent often had the same
  in childhood.
per_100k: 50
age: {newborn: 0, infant: 0.8, child: 1, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.42
course: [hours]
findings:
  seizure: 0.97
  fever: 0.98
  high_fever: 0.6
  tonic_clonic_seizure: 0.75
  postictal_state: 0.4
  eyes_rolled_back: 0.3
  coryza: 0.4
  recent_viral_illness: 0.35
  cough: 0.25
  family_seizures: 0.25
  red_eardrum: 0.15
  transient_deficit: 0.25
  neck_stiffness: 0.005
  bulging_fontanelle: 0.002
  focal_weakness: 0.01
  petechiae: 0.005
settled_by: [Clinical diagnosis, Lumbar puncture only if meningitis is suspected]
treatments: [supportive, observation]
