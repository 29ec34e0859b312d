# Model-written; not reviewed by a clinician.
name: Acute myeloid leukaemia
synonyms: [Acute myeloid leukemia, Acute myelogenous leukemia, AML, Acute myeloblastic leukemia,
  Acute myelocytic leukemia, Acute monocytic leukemia, Acute myelomonocytic leukemia, Acute nonlymphocytic leukemia,
  Acute monoblastic leukemia]
icd10cm: C92.00
urgency: urgent
department: haematology
is_a: leukaemia
summary: >-
  An older adult, sometimes after chemotherapy, radiation or myelodysplasia, has a few weeks of fatigue, dyspnea, fever,
  infections, bruising and bleeding or swollen gums. There is pallor and petechiae with little adenopathy. Counts show
  anemia, thrombocytopenia and a high or low white count with circulating blasts. The marrow has over 20 percent
  myeloblasts that are myeloperoxidase positive and may contain Auer rods.
per_100k: 5
age: {newborn: 0.04, infant: 0.06, child: 0.05, teen: 0.08, young: 0.2, middle: 0.5, old: 1}
female_share: 0.45
course: [days, weeks]
findings:
  myeloblasts: 0.92
  blasts: 0.96
  auer_rods: 0.5
  low_haemoglobin: 0.93
  thrombocytopenia: 0.9
  leucocytosis: 0.6
  neutropenia: 0.55
  pancytopenia: 0.3
  fatigue: 0.88
  pallor: 0.68
  fever: 0.5
  petechiae: 0.5
  easy_bruising: 0.55
  gum_bleeding: 0.35
  epistaxis: 0.22
  gingival_hyperplasia: 0.12
  dyspnoea: 0.35
  recurrent_infections: 0.25
  weight_loss: 0.25
  splenomegaly: 0.25
  bone_pain: 0.15
  raised_ldh: 0.7
  hypercellular_marrow: 0.8
  chemotherapy: 0.1
  lymphadenopathy: 0.12
  lymphoblasts: 0.01
  leucopenia: 0.28
settled_by: [Bone marrow aspirate with flow cytometry and cytogenetics, Blood film]
treatments: [chemotherapy, supportive]
