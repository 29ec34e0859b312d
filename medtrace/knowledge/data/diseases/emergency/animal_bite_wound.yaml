# Model-written; not reviewed by a clinician.
name: Mammal bite wound
synonyms: [Dog bite, Cat bite, Animal bite, Human bite, Bite wound infection, Infected animal bite, Cat bite to hand,
  Dog bite to hand, Cat bite infection]
icd10cm: T14.8XXA
urgency: urgent
department: emergency
summary: >-
  A child or adult is bitten on the hand, forearm or face by a dog, cat or person, leaving punctures or lacerations.
  Within a day, especially after a cat bite, the wound becomes painful, red, warm and swollen with purulent drainage,
  sometimes with red streaks, tender nodes, fever and reduced finger movement. Culture grows Pasteurella, other
  gram-negative coccobacilli or mixed mouth flora.
per_100k: 130
age: {newborn: 0.01, infant: 0.2, child: 1, teen: 0.7, young: 0.7, middle: 0.55, old: 0.4}
female_share: 0.5
course: [hours, days]
findings:
  animal_bite: 0.8
  dog_bite: 0.55
  cat_bite_or_scratch: 0.28
  human_bite: 0.08
  puncture_wound: 0.6
  skin_break: 0.75
  hand_pain: 0.35
  localised_swelling: 0.55
  skin_erythema: 0.55
  local_warmth: 0.3
  purulent_skin_drainage: 0.25
  red_streaks: 0.1
  fever: 0.15
  tender_lymphadenopathy: 0.1
  gram_negative_coccobacilli: 0.1
  leucocytosis: 0.2
settled_by: [Clinical diagnosis, Wound culture and radiograph]
treatments: [antibiotics, supportive]
