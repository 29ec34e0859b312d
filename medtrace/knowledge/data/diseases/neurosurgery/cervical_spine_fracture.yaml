# Model-written; not reviewed by a clinician.
name: Cervical spine fracture
synonyms: [Odontoid fracture, Hangman fracture, Jefferson fracture, Cervical vertebral fracture, Dens fracture]
icd10cm: S12.9XXA
urgency: emergency
department: neurosurgery
summary: >-
  After a car crash, a dive into shallow water, or a fall onto the face in an older person, there is severe neck pain
  with midline cervical tenderness and unwillingness to turn the head. Limb numbness or weakness may be present. CT
  shows a fracture of a cervical vertebra or the odontoid with prevertebral swelling.
per_100k: 15
age: {newborn: 0, infant: 0.01, child: 0.04, teen: 0.3, young: 0.6, middle: 0.5, old: 1}
female_share: 0.38
course: [hours, days]
findings:
  neck_pain: 0.92
  trauma: 0.98
  spinal_injury: 0.5
  fall: 0.5
  deceleration_injury: 0.35
  head_injury: 0.45
  spinal_tenderness: 0.8
  reduced_range_of_motion: 0.5
  muscle_spasm_sign: 0.3
  fracture_seen: 0.96
  prevertebral_swelling: 0.35
  malalignment: 0.3
  paraesthesia: 0.22
  arm_weakness: 0.14
  quadriparesis: 0.08
  occipital_headache: 0.15
  osteoporosis: 0.14
settled_by: [CT of the cervical spine, MRI of the cervical spine]
treatments: [supportive, surgery]
