# Model-written; not reviewed by a clinician.
name: Wilms tumour
synonyms: [Wilms tumor, Nephroblastoma, Wilms tumor of the kidney]
icd10cm: C64.9
urgency: urgent
department: oncology
summary: >-
  A parent bathing a well-looking child of two to five years feels a large, smooth, firm, painless mass in one flank
  that does not cross the midline. There may be hematuria, hypertension or abdominal pain, and sometimes aniridia,
  genitourinary anomalies or hemihypertrophy. Imaging shows a solid mass arising from the kidney. Histology is
  triphasic, with blastema, stroma and primitive tubules.
per_100k: 1.1
age: {newborn: 0.05, infant: 0.45, child: 1, teen: 0.02, young: 0.002, middle: 0, old: 0}
female_share: 0.52
course: [days, weeks]
findings:
  abdominal_mass: 0.92
  flank_mass: 0.58
  renal_mass: 0.95
  blastemal_histology: 0.88
  haematuria: 0.3
  raised_blood_pressure: 0.38
  abdominal_pain: 0.35
  abdominal_distension: 0.38
  fever: 0.18
  aniridia: 0.1
  hemihypertrophy: 0.12
  dx.beckwith_wiedemann_syndrome: 0.06
  undescended_testis: 0.06
  constipation: 0.12
  mass_crosses_midline: 0.08
  raised_metanephrines: 0.01
  weight_loss: 0.1
settled_by: [Abdominal ultrasound then CT or MRI, Histology]
treatments: [surgery, chemotherapy, radiotherapy]
