# Model-written; not reviewed by a clinician.
name: Noonan syndrome
synonyms: [Noonan-Ehmke syndrome, Pseudo-Turner syndrome]
icd10cm: Q87.19
urgency: routine
department: genetics
summary: >-
  A short child of either sex has wide-set downslanting eyes, ptosis, low-set rotated ears, a webbed neck and a sunken
  or prominent chest. There is a murmur of pulmonary valve stenosis or hypertrophic cardiomyopathy, undescended testes,
  easy bruising and mild learning difficulty. A parent may look similar. The karyotype is normal and a PTPN11 mutation
  is common.
per_100k: 1.2
age: {newborn: 0.7, infant: 0.7, child: 1, teen: 0.5, young: 0.1, middle: 0.01, old: 0}
female_share: 0.45
course: [months, years]
findings:
  short_stature: 0.75
  webbed_neck: 0.6
  hypertelorism: 0.72
  downslanting_fissures: 0.58
  low_set_ears: 0.72
  ptosis: 0.42
  pectus_deformity: 0.58
  systolic_murmur: 0.65
  pulmonary_valve_gradient: 0.52
  septal_hypertrophy: 0.18
  undescended_testis: 0.35
  easy_bruising: 0.32
  developmental_delay: 0.35
  shield_chest: 0.3
  karyotype_45x: 0.005
  epicanthal_folds: 0.45
  strabismus: 0.35
  failure_to_thrive: 0.35
settled_by: [RAS pathway gene panel, Echocardiography]
treatments: [supportive, interventional, medication]
