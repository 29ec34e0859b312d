# Model-written; not reviewed by a clinician.
name: Traumatic spinal cord injury
synonyms: [Spinal cord transection, Acute spinal cord injury, Spinal cord injury, Cervical spinal cord injury]
icd10cm: S14.109A
urgency: emergency
department: neurosurgery
summary: >-
  After a road crash, a fall or a dive there is neck or back pain with weakness and loss of sensation on both sides
  below a level. The limbs are at first flaccid and without reflexes, with urinary retention and a lax anal sphincter.
  Imaging shows a fracture or dislocation and an injured cord.
per_100k: 4
age: {newborn: 0.02, infant: 0.03, child: 0.1, teen: 0.7, young: 1, middle: 0.7, old: 0.9}
female_share: 0.22
course: [hours, days]
findings:
  trauma: 0.97
  spinal_injury: 0.6
  fall: 0.38
  neck_pain: 0.5
  back_pain: 0.42
  spinal_tenderness: 0.7
  leg_weakness: 0.92
  quadriparesis: 0.5
  paraparesis: 0.42
  sensory_level: 0.8
  numbness: 0.85
  flaccid_weakness: 0.55
  areflexia: 0.5
  urinary_retention: 0.6
  reduced_anal_tone: 0.55
  hypotension: 0.22
  bradycardia: 0.2
  prolonged_erection: 0.06
  fracture_seen: 0.75
  cord_lesion: 0.8
  cord_compression_seen: 0.65
settled_by: [Neurological examination, CT and MRI of the spine]
treatments: [surgery, supportive, physiotherapy]
