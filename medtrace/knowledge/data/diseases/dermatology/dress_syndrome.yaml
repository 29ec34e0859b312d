# Model-written; not reviewed by a clinician.
name: Drug reaction with eosinophilia and systemic symptoms
synonyms: [DRESS syndrome, Drug-induced hypersensitivity syndrome, Anticonvulsant hypersensitivity syndrome]
icd10cm: D72.12
urgency: emergency
department: dermatology
summary: >-
  Two to eight weeks after starting an anticonvulsant, allopurinol, a sulfonamide or vancomycin, there is fever, a
  widespread itchy morbilliform rash, facial edema and enlarged nodes. Blood shows eosinophilia and atypical
  lymphocytes, and the liver or kidneys are inflamed.
per_100k: 1
age: {newborn: 0, infant: 0.05, child: 0.2, teen: 0.4, young: 0.7, middle: 1, old: 1}
female_share: 0.55
course: [days, weeks]
findings:
  rash: 0.99
  maculopapular_rash: 0.85
  generalised_rash: 0.75
  itching: 0.6
  fever: 0.9
  malaise: 0.6
  facial_swelling: 0.65
  lymphadenopathy: 0.6
  generalised_lymphadenopathy: 0.35
  eosinophilia: 0.88
  atypical_lymphocytes: 0.55
  leucocytosis: 0.65
  raised_transaminases: 0.75
  raised_creatinine: 0.25
  new_medication: 0.8
  anticonvulsant: 0.38
  allopurinol: 0.2
  sulfonamide: 0.14
  vancomycin: 0.1
  erythroderma: 0.2
  hepatomegaly: 0.2
  nikolsky_sign: 0.02
settled_by: [Drug history, Blood count with differential, Liver and kidney tests]
treatments: [medication, supportive]
