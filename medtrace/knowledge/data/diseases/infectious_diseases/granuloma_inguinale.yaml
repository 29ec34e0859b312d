# Model-written; not reviewed by a clinician.
name: Granuloma inguinale
synonyms: [Donovanosis, Klebsiella granulomatis infection]
icd10cm: A58
urgency: routine
department: infectious_diseases
summary: >-
  A sexually active adult from India, Papua New Guinea, southern Africa or the Caribbean has a genital nodule that over
  weeks has become a slowly spreading, painless, beefy red ulcer with rolled edges that bleeds on contact. The inguinal
  nodes are not enlarged, though subcutaneous granulomas may mimic them. A tissue smear shows Donovan bodies, safety-pin
  shaped organisms within macrophages.
per_100k: 0.04
age: {newborn: 0, infant: 0, child: 0, teen: 0.15, young: 1, middle: 0.45, old: 0.05}
female_share: 0.33
course: [weeks, months]
findings:
  painless_genital_ulcer: 0.88
  beefy_red_ulcer: 0.8
  bleeding_skin_lesion: 0.48
  rolled_border: 0.3
  skin_nodule: 0.25
  non_healing_lesion: 0.35
  tropical_exposure: 0.72
  unprotected_sex: 0.68
  multiple_partners: 0.48
  donovan_bodies: 0.85
  inguinal_lymphadenopathy: 0.07
  fever: 0.03
  syphilis_serology: 0.04
  painful_genital_ulcer: 0.04
settled_by: [Tissue smear or biopsy for Donovan bodies]
treatments: [antibiotics]
