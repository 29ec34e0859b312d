# Model-written; not reviewed by a clinician.
name: Perioral dermatitis
synonyms: [Periorificial dermatitis]
icd10cm: L71.0
urgency: routine
department: dermatology
summary: >-
  A young woman or child who has used topical or inhaled corticosteroids or heavy face creams has weeks of small,
  grouped, red papules and pustules with fine scale around the mouth, and sometimes the nose and eyes. A narrow rim
  beside the vermilion border is spared. The skin burns or feels tight, and flares when the steroid is stopped.
per_100k: 40
age: {newborn: 0, infant: 0.05, child: 0.3, teen: 0.3, young: 1, middle: 0.4, old: 0.08}
female_share: 0.87
course: [weeks, months]
findings:
  perioral_rash: 0.95
  papules: 0.88
  pustules: 0.45
  skin_erythema: 0.7
  topical_steroid: 0.55
  inhaled_steroid: 0.1
  skin_scaling: 0.35
  painful_skin_lesion: 0.3
  itching: 0.3
  comedones: 0.02
  honey_crusts: 0.02
settled_by: [Clinical diagnosis]
treatments: [medication, antibiotics]
