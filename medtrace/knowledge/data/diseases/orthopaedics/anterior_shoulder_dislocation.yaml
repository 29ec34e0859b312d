# Model-written; not reviewed by a clinician.
name: Anterior shoulder dislocation
synonyms: [Shoulder dislocation, Anterior glenohumeral dislocation, Glenohumeral dislocation]
icd10cm: S43.016A
urgency: emergency
department: orthopaedics
summary: >-
  A young athlete has sudden severe shoulder pain after a fall or a blow to the abducted, externally rotated arm. He
  holds it slightly abducted and externally rotated and will not move it. The shoulder looks squared off, with a
  prominent acromion and the humeral head palpable in front. Skin over the deltoid may be numb. Radiographs show the
  head below the coracoid.
per_100k: 24
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.7, young: 1, middle: 0.3, old: 0.35}
female_share: 0.28
course: [hours]
findings:
  shoulder_pain: 0.98
  squared_shoulder: 0.8
  trauma: 0.88
  dislocation_seen: 0.92
  reduced_range_of_motion: 0.8
  sports_activity: 0.5
  fall: 0.45
  fall_on_outstretched_hand: 0.25
  limb_deformity: 0.58
  numbness: 0.22
  popping_sensation: 0.22
  arm_locked_internal_rotation: 0.03
  seizure: 0.02
settled_by: [Shoulder X-ray with axillary or scapular Y view]
treatments: [interventional, physiotherapy]
