# Model-written; not reviewed by a clinician.
name: Horseshoe kidney
synonyms: [Renal fusion anomaly]
icd10cm: Q63.1
urgency: routine
department: urology
summary: >-
  A child or adult, sometimes with Turner syndrome or a trisomy, has recurrent urinary infections, stones or vague
  abdominal or flank pain, or is found by chance. Kidney function is normal. Imaging shows low-lying, malrotated kidneys
  whose lower poles are joined by an isthmus in front of the aorta, just below the inferior mesenteric artery, often
  with hydronephrosis.
per_100k: 2
age: {newborn: 0.5, infant: 0.6, child: 0.8, teen: 0.7, young: 1, middle: 0.7, old: 0.4}
female_share: 0.35
course: [months, years]
findings:
  fused_kidneys: 0.97
  hydronephrosis: 0.35
  urinary_stone: 0.3
  recurrent_uti: 0.3
  flank_pain: 0.32
  abdominal_pain: 0.3
  haematuria: 0.22
  abdominal_mass: 0.1
  dx.turner_syndrome: 0.08
  raised_creatinine: 0.07
settled_by: [Renal ultrasound or CT]
treatments: [observation, surgery]
