# Model-written; not reviewed by a clinician.
name: Clubfoot
synonyms: [Congenital talipes equinovarus]
icd10cm: Q66.00
urgency: routine
department: orthopaedics
summary: >-
  A newborn has one or both feet turned downward and inward, with a high arch and a thin calf. The foot is stiff and
  cannot be brought to a normal position by hand.
per_100k: 1.3
age: {newborn: 1, infant: 0.1, child: 0.002, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.33
course: [hours, days, weeks, months]
findings:
  equinovarus_foot: 0.98
  present_from_birth: 0.9
  limb_deformity: 0.6
  reduced_range_of_motion: 0.6
  oligohydramnios: 0.08
  family_similar_illness: 0.15
settled_by: [Clinical diagnosis]
treatments: [physiotherapy, surgery]
