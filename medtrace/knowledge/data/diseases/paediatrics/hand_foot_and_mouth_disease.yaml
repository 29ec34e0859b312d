# Model-written; not reviewed by a clinician.
name: "Hand, foot and mouth disease"
synonyms: [Hand-foot-and-mouth disease, Enteroviral vesicular stomatitis with exanthem, HFMD]
icd10cm: B08.4
urgency: routine
department: paediatrics
summary: >-
  A toddler in day care has, in summer or fall, low-grade fever, sore mouth, drooling and refusal to eat. There are
  small painful vesicles and ulcers on the tongue, buccal mucosa and palate, and oval gray vesicles or red macules on
  the palms, soles and buttocks. The rash is not itchy and the child is otherwise well. Other children have had a
  similar illness.
per_100k: 120
age: {newborn: 0.02, infant: 1, child: 0.8, teen: 0.05, young: 0.02, middle: 0.005, old: 0}
female_share: 0.47
course: [days]
findings:
  fever: 0.78
  oral_ulcers: 0.85
  mouth_pain: 0.55
  sore_throat: 0.45
  vesicles: 0.8
  palm_sole_rash: 0.85
  hand_rash: 0.6
  foot_rash: 0.6
  maculopapular_rash: 0.35
  nappy_rash: 0.2
  poor_feeding: 0.45
  appetite_loss: 0.45
  drooling: 0.25
  irritability: 0.35
  sick_contact: 0.55
  enterovirus_test: 0.8
  itching: 0.08
  conjunctivitis: 0.02
settled_by: [Clinical diagnosis]
treatments: [supportive]
