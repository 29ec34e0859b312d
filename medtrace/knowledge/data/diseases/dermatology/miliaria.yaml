# Model-written; not reviewed by a clinician.
name: Miliaria
synonyms: [Heat rash, Prickly heat, Miliaria rubra, Miliaria crystallina]
icd10cm: L74.3
urgency: routine
department: dermatology
summary: >-
  An overwrapped infant, or an adult in hot humid weather or in bed with fever, develops crops of tiny red papules or
  clear fragile vesicles on the neck, upper trunk and skin folds under clothing. The rash prickles or itches, is not
  centered on hair follicles, and clears on cooling.
per_100k: 60
age: {newborn: 1, infant: 0.6, child: 0.15, teen: 0.08, young: 0.1, middle: 0.07, old: 0.07}
female_share: 0.5
course: [hours, days]
findings:
  rash: 0.98
  papules: 0.75
  vesicles: 0.45
  skin_erythema: 0.7
  itching: 0.55
  heat_exposure: 0.65
  sweating: 0.55
  truncal_rash: 0.7
  intertriginous_rash: 0.4
  facial_rash: 0.2
  tropical_exposure: 0.15
  pustules: 0.1
  fever: 0.12
  follicular_lesions: 0.03
  palm_sole_rash: 0.01
settled_by: [Clinical diagnosis]
treatments: [supportive, lifestyle]
