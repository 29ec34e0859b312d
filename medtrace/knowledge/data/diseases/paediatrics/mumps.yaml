# Model-written; not reviewed by a clinician.
name: Mumps
synonyms: [Epidemic parotitis, Viral parotitis, Mumps parotitis, Mumps virus infection]
icd10cm: B26.9
urgency: routine
department: paediatrics
summary: >-
  An unvaccinated child or college student has fever, headache, myalgia and malaise, then tender swelling of one and
  soon both parotid glands that lifts the earlobe and hides the angle of the jaw. Chewing and sour foods hurt. The duct
  opening is red without pus. Adolescent boys may develop a painful swollen testis, and some have meningitis or
  pancreatitis. Serum amylase is elevated and mumps IgM positive.
per_100k: 2
age: {newborn: 0, infant: 0.1, child: 1, teen: 0.9, young: 0.6, middle: 0.08, old: 0.01}
female_share: 0.45
course: [days]
findings:
  parotid_swelling: 0.95
  fever: 0.8
  facial_swelling: 0.5
  jaw_pain: 0.4
  ear_pain: 0.3
  headache: 0.45
  myalgia: 0.4
  malaise: 0.55
  appetite_loss: 0.35
  unvaccinated: 0.65
  crowded_living: 0.2
  immigrant: 0.2
  scrotal_pain: 0.15
  scrotal_swelling: 0.15
  raised_lipase: 0.25
  mumps_test: 0.88
  sick_contact: 0.35
  duct_pus: 0.01
  rash: 0.03
settled_by: [Buccal swab PCR, Mumps IgM]
treatments: [supportive]
