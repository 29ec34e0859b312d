# Model-written; not reviewed by a clinician.
name: Urticaria
synonyms: [Hives, Acute urticaria, Chronic spontaneous urticaria, Chronic urticaria, Allergic urticaria, Nettle rash]
icd10cm: L50.9
urgency: routine
department: dermatology
term: urticaria
summary: >-
  Soon after a food, drug, sting, viral infection or no clear trigger, intensely itchy, raised, pink, edematous wheals
  with pale centers appear on the trunk and limbs. They blanch, vary in size, merge, move about and fade within 24 hours
  without a mark. The lips or eyelids may swell. Breathing and blood pressure are normal. Biopsy shows superficial
  dermal edema.
per_100k: 700
age: {newborn: 0.03, infant: 0.5, child: 1, teen: 0.8, young: 1, middle: 0.8, old: 0.5}
female_share: 0.6
course: [hours, days, weeks]
findings:
  urticaria: 0.95
  itching: 0.95
  transient_lesions: 0.55
  skin_erythema: 0.55
  skin_plaques: 0.35
  blanching_rash: 0.35
  generalised_rash: 0.4
  truncal_rash: 0.45
  angioedema: 0.25
  dermographism: 0.18
  anaphylaxis_trigger: 0.3
  new_medication: 0.18
  recent_viral_illness: 0.2
  atopy: 0.25
  sudden_onset: 0.4
  hypotension: 0.01
  wheeze: 0.02
  skin_scaling: 0.01
  eyelid_swelling: 0.14
settled_by: [Clinical diagnosis]
treatments: [medication]
