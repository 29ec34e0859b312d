# Model-written; not reviewed by a clinician.
name: Charcot arthropathy
synonyms: [Neuropathic arthropathy, Charcot foot, Charcot joint, Charcot neuroarthropathy]
icd10cm: M14.679
urgency: urgent
department: orthopaedics
summary: >-
  A patient with long-standing diabetes and numb feet has a warm, red, swollen foot or ankle that hurts surprisingly
  little, often after trivial injury. Pulses are good and there is no fever. The arch later collapses into a
  rocker-bottom deformity with a plantar ulcer. Radiographs show fragmentation, subluxation and disorganization of the
  midfoot joints.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.8, old: 1}
female_share: 0.4
course: [weeks, months]
findings:
  diabetes: 0.92
  stocking_glove: 0.65
  numbness: 0.75
  localised_swelling: 0.75
  local_warmth: 0.68
  skin_erythema: 0.52
  rocker_bottom_collapse: 0.72
  limb_deformity: 0.5
  foot_pain: 0.42
  foot_ulcer: 0.28
  proprioception_loss: 0.42
  absent_ankle_reflex: 0.38
  raised_hba1c: 0.62
  fracture_seen: 0.35
  dislocation_seen: 0.28
  fever: 0.03
  leucocytosis: 0.06
settled_by: [Weight-bearing foot X-ray, MRI]
treatments: [supportive, surgery]
