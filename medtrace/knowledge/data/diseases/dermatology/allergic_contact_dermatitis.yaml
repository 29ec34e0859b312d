# Model-written; not reviewed by a clinician.
name: Allergic contact dermatitis
synonyms: [Poison ivy dermatitis, Rhus dermatitis, Toxicodendron dermatitis, Nickel dermatitis, Urushiol-induced contact
  dermatitis, Poison ivy, Poison oak, Contact allergy]
icd10cm: L23.9
urgency: routine
department: dermatology
is_a: contact_dermatitis
summary: >-
  One to three days after hiking, gardening or contact with poison ivy, nickel jewelry, hair dye, cosmetics or rubber,
  an intensely itchy rash appears on the exposed skin. There are erythematous, edematous papules, vesicles and bullae
  that weep, arranged in linear streaks or in the shape of the object. The patient is afebrile. Patch testing reproduces
  the reaction and biopsy shows spongiosis.
per_100k: 400
age: {newborn: 0, infant: 0.05, child: 0.5, teen: 0.9, young: 1, middle: 0.9, old: 0.6}
female_share: 0.6
course: [days, weeks]
findings:
  rash: 0.97
  itching: 0.95
  skin_erythema: 0.85
  contact_allergen: 0.65
  outdoor_exposure: 0.35
  vesicles: 0.6
  skin_bullae: 0.15
  papules: 0.4
  linear_lesions: 0.35
  weeping_skin: 0.25
  hand_rash: 0.3
  leg_rash: 0.25
  facial_rash: 0.18
  eczematous_rash: 0.3
  well_demarcated_lesion: 0.25
  positive_patch_test: 0.6
  spongiosis: 0.5
  fever: 0.02
settled_by: [Patch testing, Clinical diagnosis]
treatments: [medication, lifestyle]
