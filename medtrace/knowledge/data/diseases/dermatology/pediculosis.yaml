# Model-written; not reviewed by a clinician.
name: Pediculosis
synonyms: [Head lice, Pediculosis capitis, Pediculosis pubis, Pubic lice, Body lice, Louse infestation,
  Pediculosis corporis]
icd10cm: B85.2
urgency: routine
department: dermatology
implies: flea_or_louse_exposure
summary: >-
  A schoolchild has persistent itching of the scalp, nape and skin behind the ears, and classmates or siblings are also
  scratching. There are excoriations, small nodes, live crawling lice and oval white nits firmly cemented to the hair
  shafts. Sexually active adults may have lice in pubic hair with blue-gray macules, and homeless people in the seams of
  clothing.
per_100k: 250
age: {newborn: 0, infant: 0.03, child: 1, teen: 0.35, young: 0.15, middle: 0.06, old: 0.03}
female_share: 0.65
course: [days, weeks]
findings:
  itching: 0.95
  lice_or_nits: 0.92
  scalp_rash: 0.62
  excoriations: 0.58
  itchy_contacts: 0.38
  papules: 0.28
  posterior_cervical_lymphadenopathy: 0.15
  groin_rash: 0.12
  homelessness: 0.08
  nocturnal_itch: 0.22
  hair_loss: 0.03
  fever: 0.02
settled_by: [Inspection and wet combing]
treatments: [medication]
