# Model-written; not reviewed by a clinician.
name: Sickle cell disease
synonyms: [Sickle cell anemia, Hemoglobin SS disease, HbSS disease, Homozygous sickle cell disease,
  Hemoglobin SC disease, Drepanocytosis]
icd10cm: D57.1
urgency: urgent
department: haematology
is_a: anaemia
term: sickle_cell_disease
summary: >-
  A child or young adult of African ancestry has painful swelling of the hands and feet in infancy, then recurrent
  attacks of bone, chest or abdominal pain, with pallor, scleral icterus and serious bacterial infections. Priapism,
  stroke and gallstones occur. There is normocytic hemolytic anemia with high reticulocytes, sickled cells and
  Howell-Jolly bodies. Electrophoresis shows predominantly hemoglobin S.
per_100k: 12
age: {newborn: 0.02, infant: 0.9, child: 1, teen: 0.6, young: 0.5, middle: 0.1, old: 0.01}
female_share: 0.5
course: [days, months, years]
findings:
  low_haemoglobin: 0.97
  haemoglobin_s: 0.97
  sickle_cells: 0.85
  reticulocytosis: 0.88
  african_ancestry: 0.82
  pain_crises: 0.55
  bone_pain: 0.5
  dactylitis: 0.3
  jaundice: 0.5
  pallor: 0.55
  fatigue: 0.55
  howell_jolly_bodies: 0.5
  target_cells: 0.3
  raised_indirect_bilirubin: 0.7
  raised_ldh: 0.65
  family_sickle_cell: 0.35
  abdominal_pain: 0.25
  splenomegaly: 0.15
  prolonged_erection: 0.05
  gallstones: 0.15
  fever: 0.25
  direct_coombs: 0.02
  severe_anaemia: 0.3
  dyspnoea: 0.25
  raised_pulmonary_pressure: 0.18
settled_by: [Haemoglobin electrophoresis, Blood film]
treatments: [medication, supportive, gene_therapy]
