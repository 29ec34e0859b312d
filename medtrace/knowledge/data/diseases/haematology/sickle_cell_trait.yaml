# Model-written; not reviewed by a clinician.
name: Sickle cell trait
synonyms: [Hemoglobin AS, HbAS, Sickle trait, Sickle cell carrier]
icd10cm: D57.3
urgency: routine
department: haematology
summary: >-
  A healthy young person of African ancestry, often with a relative who has sickle cell disease, has painless gross
  hematuria, nocturia with dilute urine, or left upper quadrant pain at altitude. Hemoglobin, indices, reticulocytes and
  the smear are normal. Electrophoresis shows about 60 percent hemoglobin A and 35 to 40 percent hemoglobin S.
per_100k: 10
age: {newborn: 0.2, infant: 0.2, child: 0.3, teen: 0.8, young: 1, middle: 0.3, old: 0.05}
female_share: 0.45
course: [days, years]
findings:
  haemoglobin_s: 0.97
  african_ancestry: 0.88
  family_sickle_cell: 0.5
  painless_haematuria: 0.35
  haematuria: 0.45
  dilute_urine: 0.3
  nocturia: 0.2
  polyuria: 0.15
  sloughed_papillae: 0.12
  luq_pain: 0.06
  low_haemoglobin: 0.05
  sickle_cells: 0.04
  reticulocytosis: 0.02
  pain_crises: 0.01
settled_by: [Haemoglobin electrophoresis]
treatments: [observation]
