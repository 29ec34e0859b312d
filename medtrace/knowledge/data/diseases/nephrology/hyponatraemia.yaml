# Model-written; not reviewed by a clinician.
name: Hyponatraemia
synonyms: [Hyponatremia, Hypotonic hyponatremia, Water intoxication, Thiazide-induced hyponatremia,
  Exercise-associated hyponatremia, Hyponatremic encephalopathy, Hypovolemic hyponatremia, Beer potomania]
icd10cm: E87.1
urgency: urgent
department: nephrology
term: hyponatraemia
summary: >-
  An older woman on a thiazide or antidepressant, a marathon runner who drank only water, or a postoperative patient on
  hypotonic fluid has nausea, headache, lethargy, cramps, unsteadiness and confusion, progressing to seizures or coma
  when the fall is fast. There are no focal signs. Serum sodium is well below 130 with low serum osmolality; volume
  status and urine sodium and osmolality show the cause.
per_100k: 60
age: {newborn: 0.1, infant: 0.1, child: 0.04, teen: 0.05, young: 0.1, middle: 0.35, old: 1}
female_share: 0.6
course: [hours, days, weeks]
findings:
  hyponatraemia: 0.99
  severe_hyponatraemia: 0.65
  low_serum_osmolality: 0.55
  hypochloraemia: 0.5
  thiazide: 0.3
  ssri: 0.15
  carbamazepine: 0.05
  extreme_exertion: 0.06
  alcohol_excess: 0.12
  confusion: 0.6
  nausea: 0.45
  vomiting: 0.3
  headache: 0.35
  fatigue: 0.55
  muscle_cramps: 0.18
  gait_disturbance: 0.2
  fall: 0.18
  seizure: 0.15
  hypokalaemia: 0.2
  fever: 0.04
  focal_weakness: 0.02
settled_by: [Serum sodium and osmolality, Urine sodium and osmolality]
treatments: [medication, supportive]
