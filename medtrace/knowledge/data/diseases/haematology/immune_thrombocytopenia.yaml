# Model-written; not reviewed by a clinician.
name: Immune thrombocytopenia
synonyms: [Immune thrombocytopenic purpura, Idiopathic thrombocytopenic purpura, ITP, Autoimmune thrombocytopenia,
  Immunologic thrombocytopenic purpura, Primary immune thrombocytopenia, Autoimmune thrombocytopenic purpura,
  Idiopathic thrombocytopenia purpura]
icd10cm: D69.3
urgency: urgent
department: haematology
summary: >-
  A well-appearing child a few weeks after a viral infection, or a young woman, has sudden petechiae, bruises,
  nosebleeds, bleeding gums or heavy periods. Temperature, spleen and nodes are normal. Platelets are very low, with
  normal hemoglobin, white cells and clotting times. The smear shows a few large platelets, and the marrow has increased
  megakaryocytes.
per_100k: 10
age: {newborn: 0.03, infant: 0.3, child: 1, teen: 0.5, young: 0.7, middle: 0.5, old: 0.7}
female_share: 0.6
course: [days, weeks]
findings:
  thrombocytopenia: 0.99
  severe_thrombocytopenia: 0.75
  petechiae: 0.82
  easy_bruising: 0.7
  epistaxis: 0.4
  gum_bleeding: 0.35
  heavy_periods: 0.15
  recent_viral_illness: 0.45
  giant_platelets: 0.4
  increased_megakaryocytes: 0.6
  prolonged_bleeding_time: 0.6
  fatigue: 0.2
  low_haemoglobin: 0.12
  splenomegaly: 0.03
  lymphadenopathy: 0.03
  fever: 0.04
  schistocytes: 0.01
  prolonged_pt: 0.02
  prolonged_aptt: 0.02
  raised_creatinine: 0.02
  prolonged_bleeding: 0.22
  haematuria: 0.06
  gastrointestinal_bleeding: 0.04
settled_by: [Blood count and film, HIV and hepatitis C tests]
treatments: [observation, medication, immunotherapy]
