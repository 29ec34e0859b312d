# Model-written; not reviewed by a clinician.
name: Muscle strain of the leg
synonyms: [Hamstring strain, Quadriceps strain, Groin strain, Adductor strain, Calf strain, Gastrocnemius tear,
  Soleus muscle tear, Pulled hamstring, Tennis leg]
icd10cm: S76.919A
urgency: routine
by_exclusion: true
department: general_practice
is_a: muscle_strain
summary: >-
  While sprinting, kicking or lunging, an athlete feels a sudden pull or pop in the back of the thigh, the groin or the
  calf and has to stop. The muscle belly is tender, with pain on stretching and on resisted contraction, a limp, and
  bruising after a day or two. The tendons are intact and radiographs are normal.
per_100k: 500
age: {newborn: 0, infant: 0, child: 0.15, teen: 0.9, young: 1, middle: 0.6, old: 0.2}
female_share: 0.35
course: [hours, days]
findings:
  lower_limb_pain: 0.95
  thigh_pain: 0.55
  groin_pain: 0.15
  sports_activity: 0.8
  running: 0.45
  physical_strain: 0.4
  sudden_onset: 0.75
  popping_sensation: 0.3
  muscle_tenderness: 0.8
  pain_on_movement: 0.75
  worse_with_activity: 0.6
  limp: 0.5
  bruising: 0.3
  localised_swelling: 0.35
  calf_swelling: 0.1
  thompson_test: 0.01
  fracture_seen: 0.01
  fever: 0.01
settled_by: [Clinical diagnosis, Ultrasound of the muscle]
treatments: [supportive, physiotherapy]
