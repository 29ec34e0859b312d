# Model-written; not reviewed by a clinician.
name: Burkitt lymphoma
synonyms: [Burkitt tumor, Endemic Burkitt lymphoma, Sporadic Burkitt lymphoma, Burkitt leukemia]
icd10cm: C83.70
urgency: emergency
department: haematology
is_a: non_hodgkin_lymphoma
summary: >-
  A child from equatorial Africa has a rapidly growing jaw mass, or a boy or adult with HIV has a fast-growing ileocecal
  or abdominal mass with pain and distension. LDH and uric acid are very high. Biopsy shows sheets of medium-sized
  basophilic B cells with many mitoses and scattered macrophages in a starry-sky pattern, with t(8;14) involving MYC and
  often Epstein-Barr virus.
per_100k: 0.8
age: {newborn: 0, infant: 0.03, child: 1, teen: 0.6, young: 0.4, middle: 0.25, old: 0.2}
female_share: 0.27
course: [days, weeks]
findings:
  starry_sky: 0.9
  myc_translocation: 0.92
  jaw_mass: 0.38
  abdominal_mass: 0.48
  abdominal_pain: 0.45
  abdominal_distension: 0.3
  africa_exposure: 0.35
  ebv_test: 0.42
  hiv_infection: 0.15
  raised_ldh: 0.9
  hyperuricaemia: 0.55
  lymphadenopathy: 0.5
  weight_loss: 0.42
  night_sweats: 0.3
  fever: 0.35
  facial_swelling: 0.25
  b_cell_markers: 0.92
  cd10_positive: 0.8
settled_by: [Biopsy with MYC testing, LDH and uric acid]
treatments: [chemotherapy, immunotherapy]
