# Model-written; not reviewed by a clinician.
name: Malignant ovarian germ cell tumour
synonyms: [Malignant ovarian germ cell tumor, Dysgerminoma, Ovarian yolk sac tumor, Ovarian endodermal sinus tumor,
  Immature teratoma of the ovary, Ovarian dysgerminoma]
icd10cm: C56.9
urgency: urgent
department: gynaecology
summary: >-
  A girl or young woman has weeks of abdominal pain and swelling from a rapidly growing pelvic mass. Ultrasound shows a
  large, mostly solid unilateral ovarian tumor. Lactate dehydrogenase, alpha-fetoprotein or hCG is raised although she
  is not pregnant. Histology shows sheets of uniform cells with clear cytoplasm and central nuclei, glomerulus-like
  Schiller-Duval bodies or immature neural tissue. Gonadal dysgenesis is a risk factor.
per_100k: 0.5
age: {newborn: 0, infant: 0.03, child: 0.3, teen: 1, young: 0.55, middle: 0.03, old: 0.003}
female_share: 1
only: {sex: F}
course: [weeks, months]
findings:
  adnexal_mass: 0.95
  complex_ovarian_mass: 0.65
  abdominal_pain: 0.68
  abdominal_mass: 0.48
  abdominal_distension: 0.45
  raised_ldh: 0.5
  raised_afp: 0.45
  raised_hcg: 0.25
  seminoma_histology: 0.3
  nonseminoma_histology: 0.25
  pelvic_pain: 0.35
  irregular_periods: 0.15
  ascites: 0.15
  weight_loss: 0.12
settled_by: [Pelvic ultrasound, "AFP, hCG and LDH", Histology]
treatments: [surgery, chemotherapy]
