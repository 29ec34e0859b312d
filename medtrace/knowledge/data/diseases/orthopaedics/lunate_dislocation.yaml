# Model-written; not reviewed by a clinician.
name: Lunate dislocation
synonyms: [Perilunate dislocation, Transscaphoid perilunate dislocation]
icd10cm: S63.096A
urgency: emergency
department: orthopaedics
summary: >-
  After a high-energy fall on an extended wrist, a young adult has marked wrist pain, swelling and a tender fullness on
  the palm side, with very limited movement. The thumb, index and middle fingers are often numb. The lateral radiograph
  shows the lunate tipped forward like a spilled teacup, and it looks triangular on the frontal view.
per_100k: 1
age: {newborn: 0, infant: 0.002, child: 0.06, teen: 0.3, young: 1, middle: 0.7, old: 0.25}
female_share: 0.15
course: [hours, days]
findings:
  wrist_pain: 0.98
  fall_on_outstretched_hand: 0.8
  trauma: 0.95
  spilled_teacup_sign: 0.82
  median_numbness: 0.5
  paraesthesia: 0.45
  localised_swelling: 0.65
  reduced_range_of_motion: 0.72
  dislocation_seen: 0.72
  limb_deformity: 0.3
  fracture_seen: 0.28
settled_by: [Lateral wrist X-ray]
treatments: [surgery]
