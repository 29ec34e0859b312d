# Model-written; not reviewed by a clinician.
name: Relapsing fever
synonyms: [Tick-borne relapsing fever, Louse-borne relapsing fever, Borrelia recurrentis infection,
  Borrelia hermsii infection]
icd10cm: A68.9
urgency: urgent
department: infectious_diseases
implies: periodic_fever
summary: >-
  After sleeping in a rodent-infested mountain cabin, or exposure to body lice in east Africa or a refugee camp, a
  patient has about three days of high fever, rigors, headache and myalgia that end in a drenching sweat and return a
  week later. There may be splenomegaly, jaundice and petechiae. Platelets are low, and spirochetes are seen on a blood
  smear taken during fever.
per_100k: 0.05
age: {newborn: 0.02, infant: 0.05, child: 0.6, teen: 0.8, young: 1, middle: 0.8, old: 0.3}
female_share: 0.4
course: [days, weeks]
findings:
  fever: 0.98
  periodic_fever: 0.85
  chills: 0.85
  headache: 0.88
  myalgia: 0.85
  joint_pain: 0.6
  sweating: 0.5
  vomiting: 0.55
  splenomegaly: 0.3
  jaundice: 0.15
  petechiae: 0.15
  thrombocytopenia: 0.7
  spirochaetes: 0.8
  outdoor_exposure: 0.45
  tick_bite: 0.25
  flea_or_louse_exposure: 0.25
  rodent_exposure: 0.25
  africa_exposure: 0.3
  intraerythrocytic_parasites: 0.01
settled_by: [Blood smear during fever, Borrelia PCR]
treatments: [antibiotics]
