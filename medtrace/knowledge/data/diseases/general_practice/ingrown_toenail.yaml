# Model-written; not reviewed by a clinician.
name: Ingrown toenail
synonyms: [Onychocryptosis, Ingrowing toenail, Unguis incarnatus, Ingrown nail, Ingrowing nail]
icd10cm: L60.0
urgency: routine
department: general_practice
summary: >-
  A teenager or young adult who wears tight shoes or trims the nails short has pain along one side of the great toenail,
  worse with walking. The lateral nail fold is red, swollen and tender where the nail edge digs into it, with some
  purulent drainage and heaped granulation tissue. There is no fever and the joint moves freely.
per_100k: 300
age: {newborn: 0.02, infant: 0.05, child: 0.2, teen: 1, young: 0.7, middle: 0.4, old: 0.3}
female_share: 0.4
course: [days, weeks]
findings:
  embedded_nail_edge: 0.85
  nail_fold_swelling: 0.85
  great_toe_pain: 0.8
  foot_pain: 0.9
  skin_erythema: 0.7
  tenderness_anywhere: 0.8
  purulent_skin_drainage: 0.4
  localised_swelling: 0.5
  tight_footwear: 0.35
  worse_with_activity: 0.4
  sports_activity: 0.2
  limp: 0.15
  nail_changes: 0.9
  diabetes: 0.08
  fever: 0.02
settled_by: [Clinical diagnosis]
treatments: [supportive, surgery]
