# Model-written; not reviewed by a clinician.
name: Tropical sprue
synonyms: [Postinfectious tropical malabsorption]
icd10cm: K90.1
urgency: routine
department: gastroenterology
summary: >-
  An adult who has lived for months in the Caribbean or South Asia has chronic diarrhea with greasy stools, bloating,
  weight loss and a sore tongue. There is macrocytic anemia with low folate and vitamin B12. Stool tests for parasites
  and celiac antibodies are negative, a gluten-free diet does not help, and small bowel biopsy shows blunted villi with
  chronic inflammation.
per_100k: 0.3
age: {newborn: 0, infant: 0.005, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.9}
female_share: 0.5
course: [weeks, months]
findings:
  chronic_diarrhoea: 0.92
  steatorrhoea: 0.7
  weight_loss: 0.8
  bloating: 0.55
  colicky_pain: 0.4
  fatigue: 0.65
  tropical_exposure: 0.9
  caribbean_exposure: 0.4
  south_asia_exposure: 0.35
  glossitis: 0.4
  macrocytosis: 0.7
  low_haemoglobin: 0.72
  low_folate: 0.6
  low_b12: 0.45
  villous_atrophy: 0.8
  abnormal_d_xylose: 0.35
  coeliac_antibodies: 0.01
settled_by: [Small bowel biopsy, Stool parasites and celiac serology to exclude others]
treatments: [antibiotics, medication]
