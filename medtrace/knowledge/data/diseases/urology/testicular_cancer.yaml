# Model-written; not reviewed by a clinician.
name: Testicular cancer
synonyms: [Testicular germ cell tumor, Testicular tumor, Testicular carcinoma, Cancer of the testis,
  Testicular neoplasm]
icd10cm: C62.90
urgency: urgent
department: urology
summary: >-
  A man of fifteen to thirty-five, sometimes with a previously undescended testis, notices a painless lump or swelling
  in one testicle with a dull heaviness. The mass is firm, nontender, part of the testis and does not transilluminate.
  Back pain, cough or breast enlargement suggests spread. Ultrasound shows a solid hypoechoic intratesticular mass, and
  hCG, alpha-fetoprotein or lactate dehydrogenase may be raised.
per_100k: 3
age: {newborn: 0.01, infant: 0.04, child: 0.02, teen: 0.25, young: 1, middle: 0.3, old: 0.05}
female_share: 0
only: {sex: M}
course: [weeks, months]
findings:
  testicular_mass: 0.96
  scrotal_swelling: 0.65
  scrotal_heaviness: 0.38
  scrotal_pain: 0.18
  undescended_testis: 0.14
  raised_hcg: 0.42
  raised_afp: 0.32
  raised_ldh: 0.42
  abdominal_lymphadenopathy: 0.3
  back_pain: 0.14
  gynaecomastia: 0.08
  multiple_lung_nodules: 0.12
  weight_loss: 0.12
  transilluminates: 0.03
  fever: 0.02
settled_by: [Scrotal ultrasound, "AFP, hCG and LDH", Radical inguinal orchiectomy]
treatments: [surgery, chemotherapy]
