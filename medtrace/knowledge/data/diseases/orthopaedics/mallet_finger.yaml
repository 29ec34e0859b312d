# Model-written; not reviewed by a clinician.
name: Mallet finger
synonyms: [Baseball finger, Terminal extensor tendon rupture]
icd10cm: M20.019
urgency: urgent
department: orthopaedics
summary: >-
  A ball strikes the tip of an extended finger and forces it to bend. The distal interphalangeal joint is painful and
  swollen on its back, and the fingertip droops and cannot be actively straightened, although it extends passively.
  Radiographs may show a small avulsed fragment from the dorsal base of the distal phalanx.
per_100k: 12
age: {newborn: 0, infant: 0.005, child: 0.05, teen: 0.3, young: 1, middle: 1, old: 0.8}
female_share: 0.35
course: [hours, days]
findings:
  fingertip_droop: 0.94
  hand_pain: 0.82
  dip_involvement: 0.62
  trauma: 0.85
  sports_activity: 0.58
  localised_swelling: 0.52
  fracture_seen: 0.3
  bruising: 0.2
  numbness: 0.02
settled_by: [Clinical diagnosis, Finger X-ray]
treatments: [supportive]
