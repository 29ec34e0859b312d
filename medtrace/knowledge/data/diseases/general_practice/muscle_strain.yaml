# Model-written; not reviewed by a clinician.
name: Muscle strain
synonyms: [Pulled muscle, Muscular strain, Shoulder strain, Trapezius strain, Thoracic strain, Abdominal wall strain,
  Forearm strain, Biceps strain]
icd10cm: T14.8XXA
urgency: routine
by_exclusion: true
department: general_practice
summary: >-
  After lifting, sport or unaccustomed work, a muscle aches and is tender, and hurts when it is stretched or contracted.
  Strength, sensation and pulses are normal, and there is no bony tenderness.
per_100k: 600
age: {newborn: 0, infant: 0.05, child: 0.2, teen: 0.6, young: 1, middle: 0.7, old: 0.3}
female_share: 0.45
course: [days, weeks]
findings:
  physical_strain: 0.7
  muscle_tenderness: 0.75
  pain_on_movement: 0.8
  muscle_spasm_sign: 0.35
  sports_activity: 0.3
  shoulder_pain: 0.25
  back_pain: 0.25
  fracture_seen: 0.01
  numbness: 0.02
  fever: 0.01
settled_by: [History and examination]
treatments: [supportive, physiotherapy, medication]
