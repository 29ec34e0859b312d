# Model-written; not reviewed by a clinician.
name: Phimosis
synonyms: [Pathologic phimosis, Preputial stenosis]
icd10cm: N47.1
urgency: routine
department: urology
summary: >-
  An uncircumcised boy or diabetic man cannot pull the foreskin back over the glans. The opening is narrow, often with a
  white scarred ring, and the foreskin balloons during urination with a thin or spraying stream. There may be painful
  erections, cracking and repeated inflammation of the glans or urinary infections. The glans is not swollen or
  strangulated.
per_100k: 35
age: {newborn: 0, infant: 0.2, child: 1, teen: 0.6, young: 0.25, middle: 0.15, old: 0.2}
female_share: 0
only: {sex: M}
course: [months, years]
findings:
  tight_foreskin: 0.97
  uncircumcised: 0.85
  weak_stream: 0.25
  spraying_stream: 0.2
  dysuria: 0.25
  penile_pain: 0.28
  inflamed_glans: 0.25
  recurrent_uti: 0.12
  diabetes: 0.14
  trapped_foreskin: 0.02
  fever: 0.02
settled_by: [Clinical diagnosis]
treatments: [medication, surgery]
