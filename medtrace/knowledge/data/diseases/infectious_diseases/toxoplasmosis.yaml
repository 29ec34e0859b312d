# Model-written; not reviewed by a clinician.
name: Toxoplasmosis
synonyms: [Toxoplasma gondii infection, Acute toxoplasmosis, Toxoplasmic lymphadenitis]
icd10cm: B58.9
urgency: routine
department: infectious_diseases
summary: >-
  A healthy young adult who changes cat litter or eats undercooked meat has weeks of fatigue, low-grade fever and
  myalgia with painless, firm, mobile cervical or occipital lymph nodes. The throat is nearly normal. Some have blurred
  vision and floaters from a white retinal focus beside a pigmented scar. There are a few atypical lymphocytes, the
  heterophile test is negative and Toxoplasma IgM is positive.
per_100k: 2
age: {newborn: 0, infant: 0.02, child: 0.3, teen: 0.7, young: 1, middle: 0.4, old: 0.12}
female_share: 0.55
course: [weeks]
findings:
  cervical_lymphadenopathy: 0.8
  painless_lymphadenopathy: 0.55
  posterior_cervical_lymphadenopathy: 0.35
  fatigue: 0.6
  fever: 0.42
  myalgia: 0.35
  headache: 0.3
  sore_throat: 0.15
  cat_exposure: 0.6
  undercooked_meat: 0.3
  atypical_lymphocytes: 0.25
  chorioretinitis: 0.12
  floaters: 0.08
  pregnancy: 0.12
  toxoplasma_test: 0.95
  heterophile_antibody: 0.01
  tonsillar_exudate: 0.02
settled_by: [Toxoplasma IgM and IgG]
treatments: [observation, medication]
