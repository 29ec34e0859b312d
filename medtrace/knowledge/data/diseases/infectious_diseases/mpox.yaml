# Model-written; not reviewed by a clinician.
name: Mpox
synonyms: [Monkeypox, Monkeypox virus infection]
icd10cm: B04
urgency: urgent
department: infectious_diseases
summary: >-
  A man who has sex with men, or a traveler from central or west Africa, has fever, headache, myalgia and tender swollen
  lymph nodes, with a painful rash on the genitals, perianal skin, face, palms and soles. Lesions are firm, deep,
  well-circumscribed vesicles and pustules with central umbilication, all at the same stage, that later crust. Proctitis
  is common. Orthopoxvirus PCR of a lesion is positive.
per_100k: 0.6
age: {newborn: 0, infant: 0.02, child: 0.05, teen: 0.08, young: 1, middle: 0.5, old: 0.03}
female_share: 0.08
course: [days, weeks]
findings:
  rash: 0.95
  pustules: 0.7
  vesicles: 0.55
  umbilicated_papules: 0.55
  painful_skin_lesion: 0.5
  fever: 0.62
  lymphadenopathy: 0.6
  inguinal_lymphadenopathy: 0.4
  myalgia: 0.4
  headache: 0.3
  genital_ulcer: 0.35
  anal_pain: 0.25
  palm_sole_rash: 0.25
  sex_with_men: 0.75
  multiple_partners: 0.55
  hiv_infection: 0.3
  africa_exposure: 0.1
  orthopoxvirus_test: 0.95
settled_by: [Orthopoxvirus PCR of a lesion]
treatments: [supportive, medication]
