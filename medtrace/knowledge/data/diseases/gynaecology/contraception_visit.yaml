# Model-written; not reviewed by a clinician.
name: Contraceptive management
synonyms: [Contraception counselling, Family planning visit, Emergency contraception, Undesired fertility, Desires
  sterilization, Vasectomy consultation, Elective sterilization]
labels: [Contraception]
icd10cm: Z30.9
urgency: routine
department: gynaecology
summary: >-
  A well person comes to start, renew or change contraception, or to ask for sterilization.
per_100k: 1500
age: {newborn: 0, infant: 0, child: 0, teen: 0.12, young: 1, middle: 0.06, old: 0}
female_share: 0.93
findings:
  sexually_active: 0.7
  feels_well: 0.55
  oral_contraceptive: 0.4
  intrauterine_device: 0.22
  multiparity: 0.25
  pelvic_pain: 0.03
  fever: 0.01
settled_by: ['History, blood pressure and pregnancy test']
treatments: [medication, interventional]
