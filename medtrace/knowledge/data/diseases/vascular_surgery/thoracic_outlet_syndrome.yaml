# Model-written; not reviewed by a clinician.
name: Thoracic outlet syndrome
synonyms: [Cervical rib syndrome, Scalenus anticus syndrome, Neurogenic thoracic outlet syndrome]
icd10cm: G54.0
urgency: routine
department: vascular_surgery
summary: >-
  A young adult who does overhead work or sport, or has a cervical rib or past neck injury, has aching in the neck,
  shoulder and arm with tingling along the inner forearm and little finger, worse with the arm raised. The hand muscles
  may be weak or wasted and the arm may swell. The radial pulse fades on abduction or turning the head.
per_100k: 5
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.45, young: 1, middle: 0.5, old: 0.08}
female_share: 0.68
course: [months]
findings:
  overhead_arm_symptoms: 0.8
  arm_pain: 0.8
  shoulder_pain: 0.55
  neck_pain: 0.5
  paraesthesia: 0.85
  ulnar_numbness: 0.55
  hand_numbness: 0.6
  hand_weakness: 0.4
  hand_wasting: 0.15
  overhead_activity: 0.45
  repetitive_use: 0.35
  cervical_rib: 0.3
  arm_claudication: 0.3
  arm_swelling: 0.15
  cold_pale_limb: 0.12
  subclavian_bruit: 0.1
  rear_end_collision: 0.12
  hyperreflexia: 0.01
  horner_syndrome: 0.01
  weight_loss: 0.01
settled_by: [Provocative manoeuvres, Neck and chest X-ray, Duplex ultrasound and nerve conduction studies]
treatments: [physiotherapy, surgery]
