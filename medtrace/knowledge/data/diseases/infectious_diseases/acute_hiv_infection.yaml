# Model-written; not reviewed by a clinician.
name: Acute HIV infection
synonyms: [Acute retroviral syndrome, Primary HIV infection, HIV seroconversion illness, Acute HIV syndrome,
  Acute human immunodeficiency virus infection]
icd10cm: B20
urgency: urgent
department: infectious_diseases
is_a: chronic_hiv_infection
summary: >-
  Two to four weeks after unprotected sex or needle sharing, a young adult develops fever, fatigue, sore throat,
  myalgia, headache, night sweats and diarrhea. Examination shows generalized nontender lymphadenopathy, a maculopapular
  rash on the trunk and face, painful mouth ulcers and a red throat without exudate. There is leukopenia and
  thrombocytopenia. The heterophile test is negative; HIV RNA is very high and p24 antigen positive.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.2, young: 1, middle: 0.4, old: 0.05}
female_share: 0.22
course: [days, weeks]
findings:
  fever: 0.88
  fatigue: 0.75
  sore_throat: 0.6
  myalgia: 0.55
  joint_pain: 0.3
  headache: 0.5
  maculopapular_rash: 0.5
  truncal_rash: 0.3
  lymphadenopathy: 0.65
  generalised_lymphadenopathy: 0.35
  oral_ulcers: 0.25
  diarrhoea: 0.35
  night_sweats: 0.35
  weight_loss: 0.3
  unprotected_sex: 0.6
  multiple_partners: 0.45
  sex_with_men: 0.4
  injection_drug_use: 0.15
  leucopenia: 0.35
  thrombocytopenia: 0.35
  raised_transaminases: 0.25
  hiv_test: 0.9
  heterophile_antibody: 0.02
  tonsillar_exudate: 0.06
settled_by: [HIV RNA and fourth-generation antigen/antibody test]
treatments: [medication]
