# Model-written; not reviewed by a clinician.
name: Myelodysplastic syndrome
synonyms: [MDS, Myelodysplasia, Myelodysplastic neoplasm, Refractory anemia with excess blasts, Preleukemia, Refractory
  anaemia]
icd10cm: D46.9
urgency: routine
department: haematology
summary: >-
  An elderly person, sometimes years after chemotherapy or radiation, has slowly progressive fatigue, pallor, bruising
  and infections, with a normal-sized spleen. There is macrocytic anemia with low reticulocytes, often with neutropenia
  and thrombocytopenia, and normal B12 and folate. Neutrophils are hypogranular and bilobed. The marrow is hypercellular
  and dysplastic, with ring sideroblasts and fewer than 20 percent blasts.
per_100k: 5
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.01, young: 0.02, middle: 0.2, old: 1}
female_share: 0.42
course: [months]
findings:
  low_haemoglobin: 0.93
  macrocytosis: 0.65
  myelodysplasia_seen: 0.9
  pancytopenia: 0.45
  thrombocytopenia: 0.55
  neutropenia: 0.48
  low_reticulocytes: 0.6
  hypercellular_marrow: 0.68
  ring_sideroblasts: 0.3
  blasts: 0.35
  fatigue: 0.85
  pallor: 0.6
  exertional_dyspnoea: 0.4
  easy_bruising: 0.35
  petechiae: 0.2
  recurrent_infections: 0.25
  chemotherapy: 0.15
  radiotherapy: 0.1
  splenomegaly: 0.07
  low_b12: 0.02
  lymphadenopathy: 0.02
settled_by: [Bone marrow biopsy with cytogenetics, Blood film]
treatments: [supportive, chemotherapy]
