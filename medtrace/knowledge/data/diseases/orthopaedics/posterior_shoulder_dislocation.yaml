# Model-written; not reviewed by a clinician.
name: Posterior shoulder dislocation
synonyms: [Posterior glenohumeral dislocation]
icd10cm: S43.026A
urgency: emergency
department: orthopaedics
summary: >-
  After a generalized seizure, an electric shock or a blow to the front of the shoulder, an adult has shoulder pain and
  holds the arm adducted and internally rotated, unable to turn it outward. The front of the shoulder is flat with a
  prominent coracoid and fullness behind. The frontal radiograph shows a light bulb shaped humeral head; the axillary
  view shows posterior displacement.
per_100k: 1
age: {newborn: 0, infant: 0.005, child: 0.05, teen: 0.3, young: 1, middle: 1, old: 0.8}
female_share: 0.28
course: [hours, days]
findings:
  shoulder_pain: 0.97
  arm_locked_internal_rotation: 0.85
  seizure: 0.52
  tonic_clonic_seizure: 0.38
  reduced_range_of_motion: 0.85
  dislocation_seen: 0.85
  trauma: 0.45
  dx.electrical_injury: 0.1
  limb_deformity: 0.35
  squared_shoulder: 0.1
settled_by: [Axillary view shoulder X-ray, CT]
treatments: [interventional, physiotherapy]
