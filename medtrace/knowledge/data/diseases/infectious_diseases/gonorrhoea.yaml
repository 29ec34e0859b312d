# Model-written; not reviewed by a clinician.
name: Gonorrhoea
synonyms: [Gonorrhea, Neisseria gonorrhoeae infection, Gonococcal urethritis, Gonococcal cervicitis,
  Gonococcal infection]
icd10cm: A54.9
urgency: urgent
department: infectious_diseases
summary: >-
  Two to seven days after unprotected sex with a new partner, a young man has burning on urination and copious
  yellow-green pus from the urethra. Women have purulent cervical discharge, a friable cervix, dysuria or spotting. The
  throat or rectum may be involved. Gram stain shows neutrophils containing gram-negative diplococci; urine has
  leukocytes with a negative routine culture, and nucleic acid testing is positive.
per_100k: 110
age: {newborn: 0, infant: 0, child: 0.003, teen: 0.45, young: 1, middle: 0.2, old: 0.015}
female_share: 0.38
course: [days]
findings:
  dysuria: 0.68
  urethral_discharge: 0.6
  purulent_urethral_discharge: 0.5
  vaginal_discharge: 0.28
  purulent_cervical_discharge: 0.24
  friable_cervix: 0.15
  unprotected_sex: 0.72
  multiple_partners: 0.62
  previous_sti: 0.28
  sex_with_men: 0.2
  gonococcus: 0.92
  gram_negative_diplococci: 0.93
  pyuria: 0.55
  sterile_pyuria: 0.25
  sore_throat: 0.07
  fever: 0.05
  urine_nitrites: 0.02
settled_by: [Nucleic acid amplification test, Gram stain and culture]
treatments: [antibiotics]
