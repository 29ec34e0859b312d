# Model-written; not reviewed by a clinician.
name: Traumatic thoracolumbar fracture
synonyms: [Burst fracture, Chance fracture, Transverse process fracture, Lumbar spine fracture, Thoracic spine fracture]
icd10cm: S32.009A
urgency: urgent
department: orthopaedics
implies: fracture_seen
summary: >-
  After a fall from a height or a crash there is severe midline back pain with bony tenderness. CT shows a broken
  vertebra, whose fragments may narrow the canal.
per_100k: 15
age: {newborn: 0, infant: 0.05, child: 0.2, teen: 0.6, young: 1, middle: 0.7, old: 0.3}
female_share: 0.38
course: [hours, days]
findings:
  trauma: 0.95
  back_pain: 0.95
  spinal_tenderness: 0.85
  fall_from_height: 0.45
  fracture_seen: 0.92
  vertebral_collapse: 0.6
  leg_weakness: 0.15
  spinal_step_off: 0.12
settled_by: [CT of the spine, MRI]
treatments: [surgery, supportive]
