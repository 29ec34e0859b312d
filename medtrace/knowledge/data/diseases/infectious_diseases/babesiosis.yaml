# Model-written; not reviewed by a clinician.
name: Babesiosis
synonyms: [Babesia infection, Babesia microti infection]
icd10cm: B60.00
urgency: urgent
department: infectious_diseases
summary: >-
  In summer, after hiking or a tick bite in New England or the upper Midwest, an older or asplenic adult has fever,
  chills, sweats, fatigue and myalgia with dark urine. There may be pallor, jaundice and mild splenomegaly, without
  rash. Labs show hemolytic anemia, thrombocytopenia and raised transaminases. The blood smear shows ring forms and
  tetrads in a Maltese cross within red cells.
per_100k: 0.8
age: {newborn: 0.01, infant: 0.01, child: 0.05, teen: 0.08, young: 0.25, middle: 0.7, old: 1}
female_share: 0.37
course: [days, weeks]
findings:
  fever: 0.9
  chills: 0.65
  sweating: 0.5
  fatigue: 0.85
  myalgia: 0.5
  headache: 0.45
  dark_urine: 0.25
  jaundice: 0.25
  splenomegaly: 0.25
  low_haemoglobin: 0.75
  haemolysis: 0.45
  raised_ldh: 0.75
  low_haptoglobin: 0.55
  thrombocytopenia: 0.75
  raised_transaminases: 0.55
  northeast_us_exposure: 0.75
  tick_bite: 0.4
  outdoor_exposure: 0.55
  asplenia: 0.15
  intraerythrocytic_parasites: 0.9
  maltese_cross_tetrads: 0.55
  rash: 0.05
  africa_exposure: 0.01
  joint_pain: 0.28
settled_by: [Blood smear, Babesia PCR]
treatments: [antibiotics, medication]
