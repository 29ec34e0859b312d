# Model-written; not reviewed by a clinician.
name: Disseminated gonococcal infection
synonyms: [Gonococcal arthritis, Disseminated gonococcemia, Arthritis-dermatitis syndrome, Gonococcemia,
  Gonococcal septic arthritis, Disseminated gonorrhea]
icd10cm: A54.86
urgency: urgent
department: infectious_diseases
is_a: gonorrhoea
summary: >-
  A sexually active young adult, often a woman near her menses, has fever and migratory pain in the wrists, ankles and
  knees, with tenosynovitis of the hands and a few painless pustules on a hemorrhagic base on the limbs. Others have one
  hot swollen knee with purulent fluid. Genital symptoms are often absent. Joint cultures are often negative, but
  cervical, urethral or throat testing finds gonococcus.
per_100k: 1.5
age: {newborn: 0, infant: 0, child: 0, teen: 0.5, young: 1, middle: 0.25, old: 0.03}
female_share: 0.58
course: [days]
findings:
  joint_pain: 0.95
  migratory_arthritis: 0.52
  tenosynovitis: 0.55
  pustules: 0.58
  fever: 0.65
  joint_swelling: 0.58
  hot_joint: 0.4
  knee_pain: 0.48
  wrist_pain: 0.48
  ankle_pain: 0.3
  asymmetric_oligoarthritis: 0.3
  unprotected_sex: 0.7
  multiple_partners: 0.58
  vaginal_discharge: 0.15
  dysuria: 0.17
  leucocytosis: 0.55
  inflammatory_synovial_fluid: 0.42
  gonococcus: 0.78
  urate_crystals: 0.01
  conjunctivitis: 0.03
settled_by: ["Gonococcal NAAT of genital, rectal and throat swabs", Blood and joint fluid culture]
treatments: [antibiotics]
