# Model-written; not reviewed by a clinician.
name: Familial chylomicronaemia
synonyms: [Familial chylomicronemia, Familial hyperchylomicronemia, Lipoprotein lipase deficiency,
  Type I hyperlipoproteinemia, Familial chylomicronemia syndrome, Type I familial dyslipidemia]
icd10cm: E78.3
urgency: urgent
department: endocrinology
is_a: dyslipidaemia
summary: >-
  A child or young adult has recurrent abdominal pain and attacks of pancreatitis without alcohol or gallstones, with
  crops of small yellow papules on the buttocks and extensor surfaces, hepatosplenomegaly and creamy retinal vessels.
  Blood looks milky and forms a cream layer on standing. Triglycerides exceed 1000 mg/dL, without premature coronary
  disease.
per_100k: 0.2
age: {newborn: 0.1, infant: 0.5, child: 1, teen: 0.8, young: 0.5, middle: 0.15, old: 0.02}
female_share: 0.5
course: [months, years]
findings:
  severe_hypertriglyceridaemia: 0.95
  lipaemia: 0.72
  eruptive_xanthoma: 0.62
  abdominal_pain: 0.7
  epigastric_pain: 0.45
  episodic_symptoms: 0.42
  dx.acute_pancreatitis: 0.52
  raised_lipase: 0.35
  hepatosplenomegaly: 0.38
  family_similar_illness: 0.22
  consanguinity: 0.14
  tendon_xanthoma: 0.02
  known_coronary_disease: 0.02
settled_by: [Fasting lipid profile, Lipoprotein lipase activity or gene testing]
treatments: [lifestyle, medication]
