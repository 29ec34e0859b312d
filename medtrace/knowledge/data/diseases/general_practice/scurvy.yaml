# Model-written; not reviewed by a clinician.
name: Scurvy
synonyms: [Vitamin C deficiency, Ascorbic acid deficiency]
icd10cm: E54
urgency: routine
department: general_practice
summary: >-
  An isolated older adult, a heavy drinker or a child with a very restricted diet eats no fruit or vegetables and
  develops fatigue, leg and joint pain, easy bruising and poor wound healing. The gums are swollen, spongy and bleeding
  with loose teeth. The legs show perifollicular hemorrhages, corkscrew hairs and follicular hyperkeratosis. Anemia is
  common, platelets and clotting times are normal, and ascorbic acid is low.
per_100k: 0.6
age: {newborn: 0, infant: 0.15, child: 0.6, teen: 0.3, young: 0.5, middle: 0.9, old: 1}
female_share: 0.38
course: [weeks, months]
findings:
  poor_diet: 0.75
  no_fruit_vegetables: 0.35
  alcohol_excess: 0.3
  homelessness: 0.15
  malnutrition: 0.3
  fatigue: 0.65
  gum_bleeding: 0.75
  swollen_gums: 0.6
  perifollicular_haemorrhage: 0.65
  petechiae: 0.7
  bruising: 0.7
  follicular_hyperkeratosis: 0.25
  poor_wound_healing: 0.35
  joint_pain: 0.45
  lower_limb_pain: 0.35
  haemarthrosis: 0.12
  limp: 0.12
  low_haemoglobin: 0.55
  low_vitamin_c: 0.35
  thrombocytopenia: 0.02
  prolonged_pt: 0.03
  fever: 0.04
  bone_pain: 0.35
  easy_bruising: 0.65
settled_by: [Plasma ascorbic acid]
treatments: [medication, lifestyle]
