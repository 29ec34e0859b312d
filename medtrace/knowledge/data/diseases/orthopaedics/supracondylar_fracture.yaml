# Model-written; not reviewed by a clinician.
name: Supracondylar fracture of the humerus
synonyms: [Supracondylar humerus fracture, Supracondylar fracture, Supracondylar humeral fracture]
icd10cm: S42.413A
urgency: emergency
department: orthopaedics
is_a: humerus_fracture
summary: >-
  A child of 4 to 8 falls from playground equipment onto an outstretched hand and has a very painful, swollen, deformed
  elbow that he will not move. There may be bruising in the antecubital fossa, a weak radial pulse or inability to make
  an OK sign. Radiographs show a posterior fat pad and a distal humeral fracture displaced backward.
per_100k: 20
age: {newborn: 0, infant: 0.04, child: 1, teen: 0.1, young: 0.01, middle: 0.01, old: 0.03}
female_share: 0.45
course: [hours]
findings:
  elbow_pain: 0.95
  fall: 0.92
  fall_on_outstretched_hand: 0.68
  fracture_seen: 0.9
  localised_swelling: 0.65
  joint_swelling: 0.6
  limb_deformity: 0.48
  reduced_range_of_motion: 0.75
  fat_pad_sign: 0.52
  bruising: 0.35
  reduced_limb_pulses: 0.14
  median_numbness: 0.12
  arm_pulled: 0.01
settled_by: [Elbow X-ray, Neurovascular examination]
treatments: [surgery]
