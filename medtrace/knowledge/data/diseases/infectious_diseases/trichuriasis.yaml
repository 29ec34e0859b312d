# Model-written; not reviewed by a clinician.
name: Trichuriasis
synonyms: [Whipworm infection, Trichuris trichiura infection]
icd10cm: B79
urgency: routine
department: infectious_diseases
summary: >-
  A child from a tropical area with poor sanitation has chronic loose stools with mucus and blood, tenesmus, abdominal
  pain and poor growth. Heavy infection causes rectal prolapse with small white worms on the mucosa, iron deficiency
  anemia and clubbing. There is eosinophilia, and stool shows barrel-shaped eggs with a plug at each pole.
per_100k: 0.6
age: {newborn: 0.02, infant: 0.3, child: 1, teen: 0.6, young: 0.4, middle: 0.3, old: 0.2}
female_share: 0.5
course: [weeks, months]
findings:
  chronic_diarrhoea: 0.62
  bloody_diarrhoea: 0.42
  mucus_in_stool: 0.42
  tenesmus: 0.35
  abdominal_pain: 0.58
  prolapsing_anal_mass: 0.35
  failure_to_thrive: 0.32
  low_haemoglobin: 0.55
  microcytosis: 0.42
  eosinophilia: 0.62
  tropical_exposure: 0.7
  poor_sanitation: 0.35
  worms_passed: 0.18
  stool_ova: 0.88
  fever: 0.05
settled_by: [Stool microscopy for ova]
treatments: [medication]
