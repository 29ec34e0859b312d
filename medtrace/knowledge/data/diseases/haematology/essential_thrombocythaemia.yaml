# Model-written; not reviewed by a clinician.
name: Essential thrombocythaemia
synonyms: [Essential thrombocythemia, Essential thrombocytosis, Primary thrombocythemia, Primary thrombocytosis,
  Hemorrhagic thrombocythemia]
icd10cm: D47.3
urgency: routine
department: haematology
summary: >-
  A middle-aged or older adult has headaches, visual disturbance, burning red fingers and toes, thrombosis or
  paradoxical nosebleeds, or no symptoms. The spleen is at most mildly enlarged. Platelets are persistently above
  450,000, often over a million, with normal hemoglobin, iron and inflammatory markers. The marrow shows many large
  hyperlobated megakaryocytes, and a JAK2, CALR or MPL mutation is found.
per_100k: 2.5
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.03, young: 0.35, middle: 0.8, old: 1}
female_share: 0.63
course: [months]
findings:
  thrombocytosis: 0.99
  marked_thrombocytosis: 0.75
  increased_megakaryocytes: 0.9
  jak2_mutation: 0.82
  erythromelalgia: 0.32
  headache: 0.4
  dizziness: 0.25
  visual_disturbance: 0.18
  paraesthesia: 0.2
  giant_platelets: 0.4
  splenomegaly: 0.3
  easy_bruising: 0.2
  epistaxis: 0.15
  venous_thromboembolism: 0.12
  fatigue: 0.35
  raised_haemoglobin: 0.04
  low_ferritin: 0.03
  philadelphia_chromosome: 0.01
  numbness: 0.14
settled_by: ["JAK2, CALR and MPL tests", Bone marrow biopsy]
treatments: [medication, observation]
