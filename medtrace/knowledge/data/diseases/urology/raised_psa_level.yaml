# Model-written; not reviewed by a clinician.
name: Elevated prostate-specific antigen
synonyms: [Elevated PSA, Rising PSA]
icd10cm: R97.20
urgency: routine
department: urology
implies: raised_psa
summary: >-
  A screening PSA is above the limit for age in a man with few or no symptoms. The prostate feels benign, and MRI or
  biopsy is considered.
per_100k: 250
age: {newborn: 0.002, infant: 0.002, child: 0.002, teen: 0.005, young: 0.05, middle: 0.4, old: 1}
female_share: 0
only: {sex: M}
course: [months, years]
findings:
  raised_psa: 0.98
  enlarged_prostate: 0.55
  nocturia: 0.35
  feels_well: 0.35
  prostate_nodule: 0.06
  bone_pain: 0.01
  fever: 0.01
settled_by: [Repeat PSA, MRI and biopsy of the prostate]
treatments: [observation]
