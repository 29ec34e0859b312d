# Model-written; not reviewed by a clinician.
name: Cellulitis
synonyms: [Bacterial cellulitis, Lower limb cellulitis, Nonpurulent cellulitis, Purulent cellulitis, Leg cellulitis,
  Facial cellulitis, Penile cellulitis, Genital cellulitis, Staphylococcal cellulitis, Cellulitis of the finger,
  Cellulitis of the leg, Cellulitis of the hand, Cellulitis of the foot]
icd10cm: L03.90
urgency: urgent
department: infectious_diseases
summary: >-
  An adult with diabetes, obesity, leg edema, athlete's foot or a recent cut has a few days of spreading redness,
  warmth, swelling and tenderness of one lower leg or arm. The erythema is flat with indistinct borders. Fever, red
  streaks and tender regional nodes may be present. There is no crepitus or fluctuance. The white count and C-reactive
  protein are raised.
per_100k: 1500
age: {newborn: 0.08, infant: 0.12, child: 0.2, teen: 0.25, young: 0.4, middle: 0.7, old: 1}
female_share: 0.47
course: [days]
findings:
  skin_erythema: 0.97
  local_warmth: 0.85
  spreading_erythema: 0.6
  painful_skin_lesion: 0.55
  lower_limb_pain: 0.55
  localised_swelling: 0.5
  peripheral_oedema: 0.35
  calf_swelling: 0.25
  fever: 0.48
  chills: 0.25
  skin_break: 0.42
  skin_induration: 0.28
  red_streaks: 0.15
  tender_lymphadenopathy: 0.2
  diabetes: 0.3
  obesity: 0.35
  leucocytosis: 0.5
  raised_crp: 0.75
  dx.tinea_pedis: 0.12
  soft_tissue_crepitus: 0.01
  pain_out_of_proportion: 0.02
  hypotension: 0.03
settled_by: [Clinical diagnosis, White cell count and C-reactive protein]
treatments: [antibiotics]
