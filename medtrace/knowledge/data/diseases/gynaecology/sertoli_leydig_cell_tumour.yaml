# Model-written; not reviewed by a clinician.
name: Sertoli-Leydig cell tumour
synonyms: [Sertoli-Leydig cell tumor, Androblastoma, Arrhenoblastoma, Androgen-secreting ovarian tumor,
  Ovarian Sertoli-Leydig cell tumor, Virilizing ovarian tumor]
icd10cm: D39.10
urgency: urgent
department: gynaecology
summary: >-
  A young woman has rapid virilization over several months: coarse facial and body hair, acne, temporal balding, a
  deepening voice, increased muscle and an enlarged clitoris. Her periods have become sparse or stopped and her breasts
  have shrunk. A unilateral adnexal mass is felt. Testosterone is markedly raised while DHEA sulfate is normal.
  Ultrasound shows a solid ovarian mass, with tubules and Reinke crystals on histology.
per_100k: 0.3
age: {newborn: 0, infant: 0, child: 0.04, teen: 0.6, young: 1, middle: 0.45, old: 0.2}
female_share: 1
only: {sex: F}
course: [months]
findings:
  hirsutism: 0.9
  raised_testosterone: 0.88
  adnexal_mass: 0.82
  deepened_voice: 0.62
  clitoromegaly: 0.62
  amenorrhoea: 0.52
  irregular_periods: 0.42
  acne: 0.48
  patterned_hair_loss: 0.35
  complex_ovarian_mass: 0.38
  reinke_crystals: 0.15
  pelvic_pain: 0.22
  raised_dheas: 0.04
  adrenal_mass: 0.01
settled_by: [Serum testosterone and DHEAS, Pelvic ultrasound, Histology]
treatments: [surgery]
