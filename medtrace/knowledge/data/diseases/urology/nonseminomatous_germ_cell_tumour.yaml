# Model-written; not reviewed by a clinician.
name: Nonseminomatous germ cell tumour
synonyms: [Nonseminomatous germ cell tumor, Embryonal carcinoma, Testicular yolk sac tumor, Testicular choriocarcinoma,
  Testicular teratoma, Mixed germ cell tumor of the testis, Non-seminoma, NSGCT]
icd10cm: C62.90
urgency: urgent
department: urology
is_a: testicular_cancer
summary: >-
  A man in his late teens or twenties, or a boy under three, has a quickly growing, firm, sometimes painful testicular
  mass. Early spread causes back pain, cough or hemoptysis, and high hCG causes gynecomastia or hyperthyroidism.
  Alpha-fetoprotein and hCG are raised. Ultrasound shows a heterogeneous mass with cysts, hemorrhage and calcification;
  histology shows embryonal, yolk sac, trophoblastic or teratoma elements.
per_100k: 1.5
age: {newborn: 0.03, infant: 0.2, child: 0.08, teen: 0.5, young: 1, middle: 0.12, old: 0.01}
female_share: 0
only: {sex: M}
course: [weeks, months]
findings:
  testicular_mass: 0.95
  scrotal_swelling: 0.65
  scrotal_pain: 0.28
  raised_afp: 0.68
  raised_hcg: 0.62
  raised_ldh: 0.52
  nonseminoma_histology: 0.72
  abdominal_lymphadenopathy: 0.45
  multiple_lung_nodules: 0.28
  back_pain: 0.2
  gynaecomastia: 0.16
  haemoptysis: 0.1
  weight_loss: 0.17
  undescended_testis: 0.12
  transilluminates: 0.02
settled_by: ["AFP, hCG and LDH", Scrotal ultrasound, Orchiectomy histology]
treatments: [surgery, chemotherapy]
