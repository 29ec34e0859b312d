# Model-written; not reviewed by a clinician.
name: Keratosis pilaris
synonyms: [Follicular keratosis, Lichen pilaris]
icd10cm: L85.8
urgency: routine
department: dermatology
summary: >-
  A child or young adult with dry skin or atopy has many tiny, rough, follicular papules plugged with keratin on the
  backs of the upper arms, the thighs and sometimes the cheeks. They feel like gooseflesh, may have a red rim, and
  worsen in winter. They are painless and hardly itch.
per_100k: 80
age: {newborn: 0, infant: 0.1, child: 0.9, teen: 1, young: 0.4, middle: 0.08, old: 0.02}
female_share: 0.58
course: [months, years]
findings:
  follicular_lesions: 0.8
  papules: 0.95
  dry_skin: 0.65
  extensor_rash: 0.55
  rash: 0.7
  leg_rash: 0.3
  atopy: 0.38
  skin_erythema: 0.3
  itching: 0.18
  pustules: 0.03
  fever: 0.01
settled_by: [Clinical diagnosis]
treatments: [medication, observation]
