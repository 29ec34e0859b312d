# Model-written; not reviewed by a clinician.
name: Snake envenomation
synonyms: [Snakebite, Snake bite, Venomous snake bite, Pit viper envenomation, Rattlesnake bite, Crotalid envenomation,
  Coral snake envenomation]
icd10cm: T63.001A
urgency: emergency
department: emergency
implies: snake_bite
summary: >-
  A hiker or farm worker is bitten on the hand or ankle and has two fang punctures with intense pain, rapidly spreading
  swelling, bruising and blood-filled blisters. Nausea, metallic taste, tachycardia and hypotension may follow, with
  oozing, thrombocytopenia, prolonged INR and low fibrinogen. Elapid bites cause little local injury but ptosis, double
  vision, dysphagia and descending paralysis.
per_100k: 3
age: {newborn: 0, infant: 0.02, child: 0.5, teen: 0.8, young: 1, middle: 0.7, old: 0.3}
female_share: 0.28
course: [hours]
findings:
  snake_bite: 0.92
  outdoor_exposure: 0.5
  fang_marks: 0.6
  puncture_wound: 0.5
  localised_swelling: 0.7
  bruising: 0.5
  haemorrhagic_bullae: 0.15
  nausea: 0.4
  vomiting: 0.25
  tachycardia: 0.5
  hypotension: 0.15
  paraesthesia: 0.25
  prolonged_pt: 0.35
  low_fibrinogen: 0.3
  thrombocytopenia: 0.3
  puncture_site_oozing: 0.15
  raised_ck: 0.2
  ptosis: 0.1
  fever: 0.04
settled_by: [Clinical diagnosis, "Platelets, INR and fibrinogen"]
treatments: [medication, supportive]
