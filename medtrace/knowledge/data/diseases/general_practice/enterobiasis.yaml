# Model-written; not reviewed by a clinician.
name: Enterobiasis
synonyms: [Pinworm infection, Enterobius vermicularis infection, Threadworm infection, Oxyuriasis, Threadworms,
  Pinworms]
icd10cm: B80
urgency: routine
department: general_practice
summary: >-
  A school-age child has intense itching around the anus at night, with restless sleep and scratching, and sometimes
  vulvar irritation. Siblings or classmates itch too. The child is otherwise well, with perianal redness and
  excoriations and occasionally tiny white thread-like worms. Adhesive tape applied in the morning shows oval eggs
  flattened on one side.
per_100k: 100
age: {newborn: 0, infant: 0.05, child: 1, teen: 0.25, young: 0.08, middle: 0.04, old: 0.01}
female_share: 0.52
course: [days, weeks]
findings:
  anal_itching: 0.96
  nocturnal_itch: 0.68
  insomnia: 0.28
  excoriations: 0.42
  vulvar_itching: 0.14
  itchy_contacts: 0.25
  sick_contact: 0.25
  irritability: 0.18
  worms_passed: 0.22
  tape_test: 0.75
  fever: 0.01
  diarrhoea: 0.03
  eosinophilia: 0.04
  vaginal_discharge: 0.05
settled_by: [Adhesive tape test]
treatments: [medication]
