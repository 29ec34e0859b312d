# Model-written; not reviewed by a clinician.
name: Seminoma
synonyms: [Testicular seminoma, Seminomatous germ cell tumor, Classic seminoma]
icd10cm: C62.90
urgency: urgent
department: urology
is_a: testicular_cancer
summary: >-
  A man in his thirties has slow, painless, firm enlargement of one testis that does not transilluminate. Ultrasound
  shows a homogeneous hypoechoic mass without cysts or hemorrhage. Alpha-fetoprotein is normal; hCG may be slightly
  raised and placental alkaline phosphatase is positive. Histology shows sheets of large uniform cells with clear
  cytoplasm and central nuclei, like fried eggs, divided by fibrous septa with lymphocytes.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0, teen: 0.08, young: 1, middle: 0.5, old: 0.06}
female_share: 0
only: {sex: M}
course: [weeks, months]
findings:
  testicular_mass: 0.96
  scrotal_swelling: 0.68
  scrotal_heaviness: 0.35
  seminoma_histology: 0.85
  clear_cell_histology: 0.35
  undescended_testis: 0.17
  raised_ldh: 0.42
  raised_hcg: 0.2
  abdominal_lymphadenopathy: 0.22
  back_pain: 0.1
  scrotal_pain: 0.12
  raised_afp: 0.005
  transilluminates: 0.02
  fever: 0.01
settled_by: [Scrotal ultrasound, Tumor markers, Orchiectomy histology]
treatments: [surgery, radiotherapy, chemotherapy]
