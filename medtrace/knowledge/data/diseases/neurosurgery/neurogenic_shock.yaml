# Model-written; not reviewed by a clinician.
name: Neurogenic shock
synonyms: [Neurogenic hypotension, Vasogenic shock after spinal cord injury]
icd10cm: R57.8
urgency: emergency
department: neurosurgery
summary: >-
  After a diving accident, fall or crash injuring the cervical or upper thoracic cord, or a high spinal anesthetic, a
  patient has hypotension with a slow pulse and warm, dry, flushed limbs. There is flaccid paralysis with absent
  reflexes and a sensory level, lax anal tone, urinary retention and sometimes priapism or hypothermia. Fluids help
  little, no bleeding is found, and imaging shows a spinal fracture.
per_100k: 0.8
age: {newborn: 0.01, infant: 0.02, child: 0.1, teen: 0.7, young: 1, middle: 0.6, old: 0.6}
female_share: 0.22
course: [hours]
findings:
  trauma: 0.88
  spinal_injury: 0.65
  neck_pain: 0.4
  hypotension: 0.98
  bradycardia: 0.75
  warm_shock: 0.5
  flushing: 0.15
  quadriparesis: 0.55
  paraparesis: 0.3
  flaccid_weakness: 0.5
  areflexia: 0.5
  sensory_level: 0.55
  reduced_anal_tone: 0.3
  urinary_retention: 0.25
  prolonged_erection: 0.12
  hypothermia: 0.12
  fracture_seen: 0.35
  low_vascular_resistance: 0.1
  tachycardia: 0.04
  cool_extremities: 0.04
settled_by: [Spine CT and MRI, Ultrasound to exclude bleeding]
treatments: [supportive, medication, surgery]
