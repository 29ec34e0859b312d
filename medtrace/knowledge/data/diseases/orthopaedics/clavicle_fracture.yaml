# Model-written; not reviewed by a clinician.
name: Clavicle fracture
synonyms: [Clavicular fracture, Broken collarbone, Fractured clavicle, Midshaft clavicle fracture]
icd10cm: S42.009A
urgency: urgent
department: orthopaedics
summary: >-
  A child or young adult falls onto the shoulder and supports the arm against the chest. There is pain, swelling,
  crepitus and a tender bump over the middle of the collarbone, sometimes tenting the skin. A large newborn after a
  difficult delivery moves one arm less and has an asymmetric Moro reflex. Radiographs show a midshaft fracture.
per_100k: 50
age: {newborn: 0.8, infant: 0.1, child: 0.7, teen: 1, young: 0.6, middle: 0.3, old: 0.35}
female_share: 0.32
course: [hours, days]
findings:
  clavicle_tenderness: 0.9
  shoulder_pain: 0.75
  fracture_seen: 0.95
  trauma: 0.85
  fall: 0.6
  direct_blow: 0.35
  localised_swelling: 0.55
  limb_deformity: 0.42
  bruising: 0.3
  sports_activity: 0.35
  pain_on_movement: 0.55
  abnormal_moro: 0.1
  large_at_birth: 0.1
  numbness: 0.03
settled_by: [Clavicle X-ray]
treatments: [supportive, surgery]
