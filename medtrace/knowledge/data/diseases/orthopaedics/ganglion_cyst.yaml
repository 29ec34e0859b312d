# Model-written; not reviewed by a clinician.
name: Ganglion cyst
synonyms: [Wrist ganglion, Synovial cyst of the wrist, Bible cyst]
icd10cm: M67.40
urgency: routine
department: orthopaedics
summary: >-
  A young woman has a smooth, round, firm or rubbery lump on the back of the wrist that changes in size and is painless
  or aches with use. It is not attached to the skin, is more prominent on flexion and transilluminates. Ultrasound shows
  a simple cyst beside a joint or tendon sheath, containing clear jelly-like fluid.
per_100k: 80
age: {newborn: 0, infant: 0.002, child: 0.06, teen: 0.3, young: 1, middle: 0.7, old: 0.25}
female_share: 0.7
course: [weeks, months]
findings:
  wrist_lump: 0.9
  transilluminates: 0.7
  soft_tissue_mass: 0.45
  soft_mobile_lump: 0.3
  wrist_pain: 0.35
  repetitive_use: 0.25
  fluctuant_swelling: 0.12
  skin_erythema: 0.01
  fever: 0.01
settled_by: [Transillumination, Ultrasound]
treatments: [observation, surgery]
