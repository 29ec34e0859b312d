# Model-written; not reviewed by a clinician.
name: Hallux valgus
synonyms: [Bunion, Hallux abducto valgus, Bunion deformity]
icd10cm: M20.10
urgency: routine
department: orthopaedics
summary: >-
  A middle-aged or older woman who wears narrow shoes has years of aching at the base of the great toe, worse in shoes
  and with walking. The great toe deviates laterally toward the second toe, with a bony prominence and callus over the
  medial first metatarsal head. Standing radiographs show an increased intermetatarsal angle.
per_100k: 200
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.1, young: 0.35, middle: 1, old: 1}
female_share: 0.85
course: [months, years]
findings:
  deviated_great_toe: 0.9
  great_toe_pain: 0.75
  forefoot_pain: 0.5
  foot_pain: 0.85
  tight_footwear: 0.5
  worse_with_activity: 0.5
  bony_mass: 0.35
  deformity_anywhere: 0.7
  localised_swelling: 0.3
  skin_erythema: 0.25
  family_similar_illness: 0.3
  reduced_range_of_motion: 0.25
  osteophytes: 0.2
  hot_joint: 0.02
  fever: 0.01
settled_by: [Clinical diagnosis, Weight-bearing foot radiographs]
treatments: [lifestyle, surgery]
