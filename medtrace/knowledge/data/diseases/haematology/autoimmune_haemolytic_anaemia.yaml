# Model-written; not reviewed by a clinician.
name: Autoimmune haemolytic anaemia
synonyms: [Autoimmune hemolytic anemia, Warm autoimmune hemolytic anemia, AIHA, Warm agglutinin disease,
  IgG-mediated autoimmune hemolytic anemia, Warm antibody hemolytic anemia]
icd10cm: D59.11
urgency: urgent
department: haematology
is_a: anaemia
summary: >-
  An adult, often with lupus or chronic lymphocytic leukemia, has days to weeks of fatigue, exertional dyspnea, pallor,
  jaundice and dark urine, with a mildly enlarged spleen. Hemoglobin is low with high reticulocytes, LDH and indirect
  bilirubin and low haptoglobin. The smear shows spherocytes and polychromasia. The direct antiglobulin test is positive
  for IgG with or without C3.
per_100k: 4
age: {newborn: 0, infant: 0.1, child: 0.2, teen: 0.25, young: 0.6, middle: 0.8, old: 1}
female_share: 0.62
course: [days, weeks]
findings:
  low_haemoglobin: 0.98
  direct_coombs: 0.95
  spherocytes: 0.75
  reticulocytosis: 0.88
  raised_ldh: 0.88
  low_haptoglobin: 0.85
  raised_indirect_bilirubin: 0.82
  jaundice: 0.6
  pallor: 0.72
  fatigue: 0.88
  exertional_dyspnoea: 0.5
  splenomegaly: 0.45
  dark_urine: 0.3
  polychromasia: 0.45
  dx.systemic_lupus_erythematosus: 0.15
  dx.chronic_lymphocytic_leukaemia: 0.15
  tachycardia: 0.4
  schistocytes: 0.03
  thrombocytopenia: 0.1
  haemolysis: 0.9
  raised_urobilinogen: 0.6
settled_by: [Direct antiglobulin test, Haemolysis screen and blood film]
treatments: [immunotherapy, medication]
