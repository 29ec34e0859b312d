# Model-written; not reviewed by a clinician.
name: Acute lymphoblastic leukaemia
synonyms: [Acute lymphoblastic leukemia, Acute lymphocytic leukemia, Acute lymphoid leukemia,
  B-cell acute lymphoblastic leukemia, T-cell acute lymphoblastic leukemia, Lymphoblastic lymphoma, B-ALL, T-ALL,
  Precursor B-cell leukemia]
icd10cm: C91.00
urgency: urgent
department: haematology
is_a: leukaemia
summary: >-
  A child of two to six years, sometimes with Down syndrome, has weeks of fatigue, fever, bone pain or limp, pallor,
  bruising and petechiae, with enlarged nodes, liver and spleen. A teenage boy may have an anterior mediastinal mass.
  There is anemia, thrombocytopenia and a high or low white count. Blood and marrow contain lymphoblasts positive for
  TdT and CD10.
per_100k: 4
age: {newborn: 0.03, infant: 0.2, child: 1, teen: 0.4, young: 0.12, middle: 0.1, old: 0.15}
female_share: 0.44
course: [weeks]
findings:
  lymphoblasts: 0.92
  blasts: 0.96
  low_haemoglobin: 0.88
  thrombocytopenia: 0.85
  leucocytosis: 0.58
  neutropenia: 0.5
  fatigue: 0.75
  fever: 0.6
  pallor: 0.68
  bone_pain: 0.42
  limp: 0.15
  petechiae: 0.5
  easy_bruising: 0.5
  lymphadenopathy: 0.6
  hepatosplenomegaly: 0.6
  cd10_positive: 0.65
  anterior_mediastinal_mass: 0.1
  raised_ldh: 0.7
  hyperuricaemia: 0.35
  weight_loss: 0.25
  recurrent_infections: 0.2
  epistaxis: 0.18
  dx.down_syndrome: 0.06
  hypercellular_marrow: 0.7
  auer_rods: 0.005
  myeloblasts: 0.01
  b_cell_markers: 0.8
  philadelphia_chromosome: 0.12
settled_by: [Bone marrow aspirate with flow cytometry, Blood count and film]
treatments: [chemotherapy, immunotherapy]
