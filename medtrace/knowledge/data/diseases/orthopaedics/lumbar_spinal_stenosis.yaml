# Model-written; not reviewed by a clinician.
name: Lumbar spinal stenosis
synonyms: [Lumbar canal stenosis, Neurogenic claudication, Lumbar stenosis]
icd10cm: M48.062
urgency: routine
department: orthopaedics
summary: >-
  An adult over 60 has months of low back pain with aching, heaviness and tingling in both buttocks and legs on standing
  or walking, especially downhill. Sitting or leaning forward on a shopping cart relieves it, and cycling is
  comfortable. Foot pulses and the ankle-brachial index are normal. MRI shows a canal narrowed by facet and ligamentum
  flavum hypertrophy.
per_100k: 120
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.02, middle: 0.3, old: 1}
female_share: 0.52
course: [months, years]
findings:
  low_back_pain: 0.82
  relieved_by_leaning_forward_walking: 0.82
  lower_limb_pain: 0.8
  worse_with_activity: 0.62
  buttock_pain: 0.45
  radicular_leg_pain: 0.42
  paraesthesia: 0.48
  numbness: 0.45
  pain_on_back_extension: 0.48
  leg_weakness: 0.25
  intermittent_claudication: 0.28
  spinal_canal_narrowing: 0.92
  osteophytes: 0.42
  straight_leg_raise: 0.09
  low_ankle_brachial_index: 0.03
  reduced_limb_pulses: 0.04
  leg_heaviness: 0.45
  muscle_cramps: 0.28
settled_by: [MRI of the lumbar spine]
treatments: [physiotherapy, medication, surgery]
