# Model-written; not reviewed by a clinician.
name: Acromioclavicular joint separation
synonyms: [Shoulder separation, Acromioclavicular joint injury, AC joint sprain, Acromioclavicular dislocation]
icd10cm: S43.109A
urgency: urgent
department: orthopaedics
summary: >-
  A young man falls directly onto the point of the shoulder while cycling or playing a contact sport. He has pain,
  swelling and tenderness on top of the shoulder, with a step where the outer end of the clavicle rides high. Reaching
  across the chest hurts. Radiographs show a widened acromioclavicular and coracoclavicular distance without fracture.
per_100k: 20
age: {newborn: 0, infant: 0, child: 0.08, teen: 1, young: 1, middle: 0.35, old: 0.08}
female_share: 0.15
course: [hours, days]
findings:
  shoulder_pain: 0.98
  ac_joint_tenderness: 0.92
  trauma: 0.92
  direct_blow: 0.58
  fall: 0.55
  sports_activity: 0.62
  localised_swelling: 0.48
  limb_deformity: 0.35
  pain_on_movement: 0.55
  overhead_activity: 0.25
  fracture_seen: 0.04
  squared_shoulder: 0.03
settled_by: [X-ray of both acromioclavicular joints]
treatments: [supportive, physiotherapy]
