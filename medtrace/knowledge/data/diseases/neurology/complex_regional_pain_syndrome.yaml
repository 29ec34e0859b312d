# Model-written; not reviewed by a clinician.
name: Complex regional pain syndrome
synonyms: [Reflex sympathetic dystrophy, Causalgia, Sudeck atrophy, CRPS, Reflex sympathetic dystrophy syndrome]
icd10cm: G90.50
urgency: routine
department: neurology
summary: >-
  Weeks after a fracture, sprain or operation, a woman has persistent burning pain in the hand or foot far beyond what
  the injury explains and outside any single nerve territory. Light touch is painful. The limb is swollen and stiff,
  with changes in color, temperature, sweating, hair and nails. Inflammatory markers are normal and radiographs show
  patchy demineralization.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0.08, teen: 0.35, young: 0.55, middle: 1, old: 0.7}
female_share: 0.76
course: [weeks, months]
findings:
  neuropathic_pain: 0.75
  allodynia: 0.82
  pain_out_of_proportion: 0.55
  trophic_limb_changes: 0.68
  localised_swelling: 0.7
  trauma: 0.72
  fracture_seen: 0.38
  recent_surgery: 0.25
  hand_pain: 0.48
  foot_pain: 0.35
  reduced_range_of_motion: 0.62
  skin_erythema: 0.35
  local_warmth: 0.28
  sweating: 0.32
  nail_changes: 0.18
  low_bone_density: 0.25
  fever: 0.01
  raised_esr: 0.03
  joint_stiffness: 0.55
  muscle_atrophy: 0.25
  dystonia: 0.12
settled_by: [Budapest clinical criteria]
treatments: [physiotherapy, medication]
