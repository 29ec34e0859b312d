# Model-written; not reviewed by a clinician.
name: Aplastic anaemia
synonyms: [Aplastic anemia, Acquired aplastic anemia, Bone marrow aplasia, Idiopathic aplastic anemia,
  Drug-induced aplastic anemia, Hypoplastic anemia]
icd10cm: D61.9
urgency: urgent
department: haematology
is_a: anaemia
summary: >-
  A young or older adult, sometimes after viral hepatitis, benzene, radiation or a drug such as carbamazepine,
  methimazole or chloramphenicol, has weeks of fatigue, easy bruising, bleeding gums and infections. There is pallor and
  petechiae with a normal-sized spleen and nodes. Counts show pancytopenia with very low reticulocytes and normal cell
  morphology. Marrow biopsy is hypocellular and replaced by fat.
per_100k: 2
age: {newborn: 0, infant: 0.1, child: 0.6, teen: 0.9, young: 1, middle: 0.7, old: 1}
female_share: 0.5
course: [weeks, months]
findings:
  pancytopenia: 0.9
  low_haemoglobin: 0.96
  thrombocytopenia: 0.96
  leucopenia: 0.9
  neutropenia: 0.85
  low_reticulocytes: 0.9
  hypocellular_marrow: 0.95
  fatigue: 0.85
  pallor: 0.75
  petechiae: 0.6
  easy_bruising: 0.6
  gum_bleeding: 0.3
  epistaxis: 0.3
  fever: 0.3
  recurrent_infections: 0.25
  exertional_dyspnoea: 0.35
  normocytic_anaemia: 0.6
  anticonvulsant: 0.08
  antithyroid_drug: 0.04
  chloramphenicol: 0.04
  splenomegaly: 0.02
  lymphadenopathy: 0.02
  blasts: 0.01
settled_by: [Bone marrow biopsy, Blood count with reticulocytes]
treatments: [immunotherapy, supportive]
