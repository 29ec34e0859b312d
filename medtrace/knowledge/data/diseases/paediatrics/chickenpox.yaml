# Model-written; not reviewed by a clinician.
name: Chickenpox
synonyms: [Varicella, Chicken pox, Primary varicella infection]
icd10cm: B01.9
urgency: routine
department: paediatrics
summary: >-
  An unvaccinated child has fever and malaise followed by an intensely itchy rash that starts on the trunk, face and
  scalp and spreads to the limbs. Lesions come in successive crops, so that macules, papules, clear vesicles on a red
  base, pustules and crusts are present together. There may be mouth ulcers and a contact two weeks earlier. Tzanck
  smear shows multinucleated giant cells.
per_100k: 60
age: {newborn: 0.02, infant: 0.4, child: 1, teen: 0.2, young: 0.08, middle: 0.015, old: 0.004}
female_share: 0.5
course: [days]
findings:
  rash: 0.98
  vesicles: 0.95
  lesions_in_different_stages: 0.75
  itching: 0.88
  fever: 0.78
  crusting: 0.6
  papules: 0.5
  pustules: 0.25
  truncal_rash: 0.7
  facial_rash: 0.45
  generalised_rash: 0.55
  trunk_first_rash: 0.35
  malaise: 0.55
  unvaccinated: 0.55
  sick_contact: 0.5
  oral_ulcers: 0.15
  headache: 0.2
  vzv_test: 0.85
  tzanck_giant_cells: 0.55
  palm_sole_rash: 0.03
settled_by: [Clinical diagnosis, VZV PCR of vesicle fluid]
treatments: [supportive, medication]
