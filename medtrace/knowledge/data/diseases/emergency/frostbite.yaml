# Model-written; not reviewed by a clinician.
name: Frostbite
synonyms: [Freezing cold injury, Deep frostbite]
icd10cm: T33.90XA
urgency: emergency
department: emergency
summary: >-
  After prolonged exposure to freezing weather, a homeless person, skier or climber has numb, clumsy fingers, toes, ears
  or nose. The skin is cold, white or gray-blue, hard and waxy. Rewarming brings throbbing pain, swelling and clear or
  blood-filled blisters, and deep injury later turns into dry black eschar. Proximal pulses are present.
per_100k: 2
age: {newborn: 0, infant: 0.02, child: 0.15, teen: 0.5, young: 1, middle: 1, old: 0.4}
female_share: 0.22
course: [hours, days]
findings:
  cold_exposure: 0.9
  homelessness: 0.25
  alcohol_excess: 0.25
  high_altitude: 0.12
  numbness: 0.8
  frozen_skin: 0.5
  cool_extremities: 0.5
  pallor: 0.3
  cyanosis: 0.25
  skin_bullae: 0.45
  haemorrhagic_bullae: 0.25
  foot_pain: 0.35
  hand_pain: 0.35
  localised_swelling: 0.35
  digital_gangrene: 0.2
  eschar: 0.12
  hypothermia: 0.15
  fever: 0.02
settled_by: [Clinical diagnosis, Bone scan or angiography for deep injury]
treatments: [supportive, surgery]
