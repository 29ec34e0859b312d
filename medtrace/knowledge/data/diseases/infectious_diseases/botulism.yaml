# Model-written; not reviewed by a clinician.
name: Botulism
synonyms: [Foodborne botulism, Wound botulism, Clostridium botulinum poisoning, Botulinum toxin poisoning]
icd10cm: A05.1
urgency: emergency
department: infectious_diseases
summary: >-
  A day or two after eating home-canned food, or after injecting heroin, an alert, afebrile adult has nausea, blurred
  and double vision, drooping eyelids, a dry mouth, slurred speech and difficulty swallowing. Symmetric flaccid weakness
  descends to the arms, breathing muscles and legs. Pupils are dilated and sluggish, and there is constipation.
  Sensation and spinal fluid are normal. Toxin is found in serum or stool.
per_100k: 0.1
age: {newborn: 0.1, infant: 0.1, child: 0.15, teen: 0.25, young: 1, middle: 1, old: 0.5}
female_share: 0.45
course: [hours, days]
findings:
  diplopia: 0.72
  blurred_vision: 0.6
  ptosis: 0.72
  dysphagia: 0.8
  dysarthria: 0.65
  dry_mouth: 0.52
  descending_paralysis: 0.45
  muscle_weakness: 0.82
  mydriasis: 0.48
  fixed_pupil: 0.42
  facial_weakness: 0.4
  ophthalmoplegia: 0.4
  home_canned_food: 0.5
  injection_drug_use: 0.15
  constipation: 0.4
  nausea: 0.42
  vomiting: 0.33
  hyporeflexia: 0.42
  dyspnoea: 0.38
  bulbar_weakness: 0.35
  botulinum_toxin_test: 0.2
  fever: 0.03
  numbness: 0.02
  confusion: 0.02
  flaccid_weakness: 0.6
  fatigue: 0.65
settled_by: ["Botulinum toxin in serum, stool or food", EMG with repetitive stimulation]
treatments: [immunotherapy, supportive]
