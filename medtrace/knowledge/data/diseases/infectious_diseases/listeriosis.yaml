# Model-written; not reviewed by a clinician.
name: Listeriosis
synonyms: [Listeria infection, Listeria monocytogenes infection, Listeria meningitis, Granulomatosis infantiseptica]
icd10cm: A32.9
urgency: emergency
department: infectious_diseases
summary: >-
  A pregnant woman, older adult or immunosuppressed patient who ate soft cheese, unpasteurized milk or deli meat has
  fever, chills, myalgia, backache and diarrhea. Pregnancy may end in preterm labor, stillbirth or a septic newborn with
  disseminated abscesses. Older patients develop meningitis or brainstem encephalitis with confusion and ataxia. Blood
  or spinal fluid grows beta-hemolytic gram-positive rods with tumbling motility.
per_100k: 0.4
age: {newborn: 1, infant: 0.05, child: 0.01, teen: 0.01, young: 0.15, middle: 0.12, old: 0.6}
female_share: 0.58
course: [days]
findings:
  fever: 0.92
  myalgia: 0.45
  chills: 0.45
  headache: 0.48
  diarrhoea: 0.32
  vomiting: 0.3
  confusion: 0.35
  neck_stiffness: 0.3
  ataxia: 0.08
  back_pain: 0.15
  pregnancy: 0.3
  immunosuppression: 0.4
  unpasteurised_dairy: 0.42
  deli_meat: 0.3
  leucocytosis: 0.65
  csf_pleocytosis: 0.35
  positive_blood_culture: 0.75
  listeria: 0.85
  gram_positive_rods: 0.9
  seizure: 0.14
settled_by: [Blood and CSF culture]
treatments: [antibiotics]
