# Model-written; not reviewed by a clinician.
name: Biceps tendon rupture
synonyms: [Biceps tear, Biceps muscle tear, Distal biceps rupture, Proximal biceps tendon rupture]
icd10cm: S46.219A
urgency: urgent
department: orthopaedics
summary: >-
  A middle-aged man lifting a heavy load feels a sudden painful pop at the front of the shoulder or elbow. Bruising
  follows and the muscle bunches into a ball in the upper arm, more obvious on flexing. Supination and elbow flexion are
  weak. Ultrasound or MRI shows a torn, retracted tendon.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.6}
female_share: 0.1
course: [hours, days]
findings:
  popeye_deformity: 0.82
  popping_sensation: 0.78
  arm_pain: 0.75
  physical_strain: 0.75
  sudden_onset: 0.7
  bruising: 0.55
  shoulder_pain: 0.42
  elbow_pain: 0.38
  arm_weakness: 0.5
  tendon_tear_on_imaging: 0.85
  anabolic_steroid: 0.06
  fracture_seen: 0.02
settled_by: [Ultrasound or MRI of the tendon]
treatments: [surgery, physiotherapy]
