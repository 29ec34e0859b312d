# Model-written; not reviewed by a clinician.
name: Transient aplastic crisis
synonyms: [Aplastic crisis, Parvovirus B19 aplastic crisis, Sickle cell aplastic crisis]
icd10cm: D61.89
urgency: emergency
department: haematology
summary: >-
  A child with sickle cell disease or hereditary spherocytosis has a few days of fever and viral symptoms followed by
  marked pallor, weakness, dyspnea and tachycardia. The spleen is unchanged in size. Hemoglobin has dropped far below
  baseline and reticulocytes are nearly absent, with preserved platelets and white cells. Parvovirus B19 IgM or PCR is
  positive.
per_100k: 1
age: {newborn: 0, infant: 0.1, child: 1, teen: 0.5, young: 0.2, middle: 0.03, old: 0}
female_share: 0.5
course: [days]
findings:
  low_haemoglobin: 0.99
  severe_anaemia: 0.85
  low_reticulocytes: 0.97
  sickle_cell_disease: 0.68
  dx.hereditary_spherocytosis: 0.2
  pallor: 0.9
  fatigue: 0.85
  fever: 0.55
  recent_viral_illness: 0.5
  tachycardia: 0.7
  dyspnoea: 0.35
  parvovirus_test: 0.85
  absent_erythroid_precursors: 0.6
  systolic_murmur: 0.3
  reticulocytosis: 0.02
  splenomegaly: 0.12
  thrombocytopenia: 0.1
settled_by: [Reticulocyte count, Parvovirus B19 PCR]
treatments: [supportive]
