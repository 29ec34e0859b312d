# Model-written; not reviewed by a clinician.
name: Systemic juvenile idiopathic arthritis
synonyms: [Still disease, Systemic-onset juvenile rheumatoid arthritis, Systemic JIA]
icd10cm: M08.20
urgency: urgent
department: rheumatology
is_a: juvenile_idiopathic_arthritis
summary: >-
  A child has more than two weeks of high fever spiking once or twice daily, with a salmon-pink macular rash that
  appears with the fever and then fades. There is arthritis of the knees, wrists and ankles, generalized
  lymphadenopathy, hepatosplenomegaly and sometimes pericarditis. Leukocytes, platelets, ferritin and inflammatory
  markers are high, with anemia. Cultures and autoantibodies are negative.
per_100k: 0.4
age: {newborn: 0, infant: 0.2, child: 1, teen: 0.4, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [weeks, months]
findings:
  fever: 0.98
  high_fever: 0.78
  prolonged_fever: 0.72
  evanescent_rash: 0.8
  joint_pain: 0.88
  joint_swelling: 0.72
  morning_stiffness: 0.35
  lymphadenopathy: 0.48
  hepatosplenomegaly: 0.38
  leucocytosis: 0.85
  thrombocytosis: 0.68
  low_haemoglobin: 0.68
  raised_esr: 0.95
  raised_ferritin: 0.8
  pericardial_effusion: 0.15
  antinuclear_antibody: 0.06
  uveitis: 0.02
  blasts: 0.01
settled_by: [Clinical criteria, "Ferritin, ESR and blood count"]
treatments: [medication, immunotherapy]
