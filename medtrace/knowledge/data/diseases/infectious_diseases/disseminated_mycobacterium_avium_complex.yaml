# Model-written; not reviewed by a clinician.
name: Disseminated Mycobacterium avium complex infection
synonyms: [Mycobacterium avium-intracellulare infection, Disseminated MAC]
icd10cm: A31.2
urgency: urgent
department: infectious_diseases
summary: >-
  A patient with untreated HIV infection and a CD4 count below 50 has weeks of fever, night sweats, weight loss,
  abdominal pain and diarrhea. There is hepatosplenomegaly and mesenteric or generalized lymphadenopathy. Labs show
  marked anemia with elevated alkaline phosphatase and lactate dehydrogenase. Blood or marrow culture grows
  nontuberculous acid-fast bacilli, and biopsy shows foamy macrophages packed with organisms.
per_100k: 0.4
age: {newborn: 0, infant: 0.02, child: 0.03, teen: 0.05, young: 1, middle: 0.8, old: 0.15}
female_share: 0.25
course: [weeks, months]
findings:
  hiv_infection: 0.93
  low_cd4_count: 0.95
  fever: 0.88
  night_sweats: 0.7
  weight_loss: 0.75
  diarrhoea: 0.45
  abdominal_pain: 0.4
  fatigue: 0.65
  hepatosplenomegaly: 0.4
  lymphadenopathy: 0.5
  abdominal_lymphadenopathy: 0.35
  low_haemoglobin: 0.85
  raised_alp: 0.6
  raised_ldh: 0.5
  nontuberculous_mycobacteria: 0.85
  positive_tuberculosis_test: 0.4
  missed_medication: 0.35
  cavitation: 0.02
settled_by: [Mycobacterial blood culture]
treatments: [antibiotics, medication]
