# Model-written; not reviewed by a clinician.
name: Insect bite or sting reaction
synonyms: [Insect bite, Insect sting, Bee sting, Wasp sting, Arthropod bite reaction, Papular urticaria, Hymenoptera
  sting, Mosquito bites, Infected insect bite, Stung by a wasp, Stung by a bee, Hornet sting]
icd10cm: T63.481A
urgency: routine
department: general_practice
implies: insect_bite
summary: >-
  After time outdoors, a child or adult has one or more itchy or painful red papules or wheals with a central punctum on
  exposed skin. A bee or wasp sting may produce a large, warm area of swelling that peaks at two days. The patient is
  well and afebrile, without spreading streaks, generalized hives, wheeze or hypotension.
per_100k: 250
age: {newborn: 0.03, infant: 0.4, child: 1, teen: 0.7, young: 0.6, middle: 0.55, old: 0.4}
female_share: 0.52
course: [hours, days]
findings:
  insect_bite: 0.6
  anaphylaxis_trigger: 0.35
  mosquito_bite: 0.2
  outdoor_exposure: 0.4
  itching: 0.8
  skin_erythema: 0.8
  localised_swelling: 0.6
  papules: 0.45
  central_punctum: 0.25
  local_warmth: 0.3
  painful_skin_lesion: 0.3
  urticaria: 0.15
  excoriations: 0.15
  fever: 0.02
  wheeze: 0.01
  hypotension: 0.01
  red_streaks: 0.02
settled_by: [Clinical diagnosis]
treatments: [supportive, medication]
