# Model-written; not reviewed by a clinician.
name: Innocent heart murmur
synonyms: [Benign heart murmur, Functional murmur, Physiologic murmur, Still's murmur, Benign flow murmur]
icd10cm: R01.0
urgency: routine
by_exclusion: true
department: paediatrics
summary: >-
  A healthy, active child with normal growth is found at a routine visit or during a fever to have a soft, grade 1 to 2,
  vibratory midsystolic murmur at the left sternal border. It is louder lying down and fades on standing or Valsalva.
  The second sound splits normally, pulses are equal, and there is no click, thrill, cyanosis or diastolic component.
per_100k: 150
age: {newborn: 0.4, infant: 0.6, child: 1, teen: 0.4, young: 0.05, middle: 0.005, old: 0.002}
female_share: 0.48
course: [days, months]
findings:
  systolic_murmur: 0.95
  vibratory_murmur: 0.7
  ejection_murmur: 0.55
  left_lower_sternal_murmur: 0.6
  left_upper_sternal_murmur: 0.25
  ecg.normal: 0.92
  cxr.no_finding: 0.92
  fever: 0.12
  cyanosis: 0.003
  failure_to_thrive: 0.01
  precordial_thrill: 0.003
  diastolic_murmur: 0.003
  pansystolic_murmur: 0.01
  fixed_split_s2: 0.003
  dyspnoea: 0.02
  murmur_louder_with_valsalva: 0.005
settled_by: [Clinical diagnosis]
treatments: [observation]
