# Model-written; not reviewed by a clinician.
name: Leukaemia
synonyms: [Acute leukaemia]
icd10cm: C95.90
urgency: urgent
department: haematology
implies: cancer
summary: >-
  Weeks of fatigue, pallor, infections and easy bruising come with a very abnormal white count, anemia and low
  platelets. The smear and marrow give the type.
per_100k: 1.5
age: {newborn: 1, infant: 1, child: 1, teen: 1, young: 1, middle: 1, old: 1}
female_share: 0.43
course: [weeks, months]
findings:
  fatigue: 0.72
  low_haemoglobin: 0.75
  thrombocytopenia: 0.65
  leucocytosis: 0.62
  blasts: 0.55
  pallor: 0.48
  bruising: 0.38
  fever: 0.38
  splenomegaly: 0.35
  lymphadenopathy: 0.3
settled_by: [Blood smear, Bone marrow biopsy with flow cytometry]
treatments: [chemotherapy, supportive]
