# Model-written; not reviewed by a clinician.
name: Felon
synonyms: [Finger pulp abscess, Pulp space infection]
icd10cm: L03.019
urgency: urgent
department: orthopaedics
summary: >-
  A few days after a splinter, a cut or a fingerstick, the patient has severe throbbing pain in a fingertip. The pulp of
  the distal phalanx is tense, red, warm, swollen and very tender, sometimes fluctuant. The swelling stops at the distal
  crease, and there are no vesicles or pain along the tendon sheath.
per_100k: 12
age: {newborn: 0, infant: 0.05, child: 0.3, teen: 0.6, young: 1, middle: 0.9, old: 0.5}
female_share: 0.4
course: [days]
findings:
  fingertip_pulp_swelling: 0.85
  hand_pain: 0.9
  localised_swelling: 0.85
  skin_erythema: 0.85
  local_warmth: 0.6
  tenderness_anywhere: 0.9
  fluctuant_swelling: 0.45
  skin_break: 0.55
  puncture_wound: 0.35
  thorn_injury: 0.15
  purulent_skin_drainage: 0.25
  diabetes: 0.15
  fever: 0.1
  kanavel_signs: 0.02
  grouped_vesicles: 0.01
settled_by: [Clinical diagnosis, Finger radiograph]
treatments: [surgery, antibiotics]
