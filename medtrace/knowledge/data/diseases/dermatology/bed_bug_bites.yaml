# Model-written; not reviewed by a clinician.
name: Bed bug bites
synonyms: [Cimicosis, Cimex lectularius bites, Bedbug infestation]
icd10cm: T14.8XXA
urgency: routine
department: dermatology
summary: >-
  After staying in a hotel or shelter or acquiring used furniture, a patient wakes with new itchy, red papules or wheals
  with a central punctum on the exposed arms, neck, face and legs. They lie in lines or clusters of three. A bed partner
  may be affected and the sheets show tiny blood spots. The finger webs are spared.
per_100k: 40
age: {newborn: 0.1, infant: 0.4, child: 0.8, teen: 0.9, young: 1, middle: 1, old: 1}
female_share: 0.52
course: [days, weeks]
findings:
  itching: 0.95
  papules: 0.88
  linear_lesions: 0.65
  rash: 0.8
  insect_bite: 0.4
  cruise_or_hotel_stay: 0.35
  itchy_contacts: 0.3
  central_punctum: 0.25
  urticaria: 0.25
  excoriations: 0.35
  skin_erythema: 0.55
  burrows: 0.01
  web_space_rash: 0.02
  fever: 0.01
settled_by: [Clinical diagnosis, Inspection of bedding]
treatments: [supportive, medication]
