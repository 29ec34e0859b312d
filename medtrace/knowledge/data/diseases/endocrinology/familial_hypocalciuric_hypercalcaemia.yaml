# Model-written; not reviewed by a clinician.
name: Familial hypocalciuric hypercalcaemia
synonyms: [Familial hypocalciuric hypercalcemia, FHH, Familial benign hypercalcemia]
icd10cm: E83.52
urgency: routine
department: endocrinology
summary: >-
  A well young adult has mildly raised calcium on routine testing, as do several relatives, with no stones, bone disease
  or other symptoms. Parathyroid hormone is normal or slightly raised and magnesium is high-normal. Twenty-four-hour
  urinary calcium is low, with a calcium-to-creatinine clearance ratio below 0.01. There is an inactivating mutation of
  the calcium-sensing receptor.
per_100k: 1
age: {newborn: 0, infant: 0.005, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.9}
female_share: 0.5
course: [years]
findings:
  hypercalcaemia: 0.98
  hypocalciuria: 0.92
  raised_pth: 0.35
  family_similar_illness: 0.45
  hypermagnesaemia: 0.22
  fatigue: 0.14
  hypercalciuria: 0.01
  urinary_stone: 0.02
  bone_pain: 0.02
  severe_hypercalcaemia: 0.01
  low_pth: 0.02
  weight_loss: 0.01
settled_by: ["24-hour urinary calcium and clearance ratio", CASR gene testing]
treatments: [observation]
