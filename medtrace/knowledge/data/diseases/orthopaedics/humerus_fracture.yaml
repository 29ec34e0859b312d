# Model-written; not reviewed by a clinician.
name: Humerus fracture
synonyms: [Humeral shaft fracture, Proximal humerus fracture, Surgical neck fracture of the humerus, Midshaft humeral
  fracture, Humeral fracture, Holstein-Lewis fracture, Fracture of the neck of humerus]
icd10cm: S42.309A
urgency: urgent
department: orthopaedics
summary: >-
  An older woman after a fall, or a young adult after a direct blow, has severe upper arm or shoulder pain with
  swelling, extensive bruising and deformity, and cannot lift the arm. Shaft fractures may cause wrist drop and numbness
  on the back of the hand; neck fractures may numb the skin over the deltoid. Radiographs show the fracture.
per_100k: 70
age: {newborn: 0.03, infant: 0.03, child: 0.2, teen: 0.2, young: 0.15, middle: 0.3, old: 1}
female_share: 0.66
course: [hours, days]
findings:
  arm_pain: 0.8
  shoulder_pain: 0.58
  fracture_seen: 0.97
  trauma: 0.95
  fall: 0.7
  localised_swelling: 0.7
  bruising: 0.52
  limb_deformity: 0.48
  reduced_range_of_motion: 0.72
  wrist_drop: 0.18
  radial_numbness: 0.15
  osteoporosis: 0.25
  fall_on_outstretched_hand: 0.25
settled_by: [X-ray of the humerus and shoulder]
treatments: [supportive, surgery]
