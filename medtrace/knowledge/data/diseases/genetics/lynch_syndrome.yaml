# Model-written; not reviewed by a clinician.
name: Lynch syndrome
synonyms: [Hereditary nonpolyposis colorectal cancer, HNPCC, Hereditary nonpolyposis colon cancer]
icd10cm: Z15.09
urgency: urgent
department: genetics
summary: >-
  An adult under 50 has anemia, bleeding or abdominal pain from a right-sided colon cancer, with several relatives over
  successive generations who had colorectal, endometrial or ovarian cancer when young. Colonoscopy shows a proximal mass
  with few or no polyps. The tumor is mucinous or poorly differentiated with microsatellite instability and loss of
  mismatch repair proteins.
per_100k: 1.2
age: {newborn: 0, infant: 0, child: 0, teen: 0.02, young: 0.8, middle: 1, old: 0.25}
female_share: 0.52
course: [months]
findings:
  family_colon_cancer: 0.88
  family_cancer: 0.95
  colonic_mass: 0.72
  mismatch_repair_deficiency: 0.72
  low_haemoglobin: 0.48
  microcytosis: 0.38
  rectal_bleeding: 0.3
  faecal_occult_blood: 0.4
  weight_loss: 0.35
  fatigue: 0.35
  abdominal_pain: 0.32
  dx.endometrial_cancer: 0.12
  polyposis: 0.01
settled_by: [Tumor mismatch repair testing, Germline gene testing, Colonoscopy]
treatments: [surgery, observation]
