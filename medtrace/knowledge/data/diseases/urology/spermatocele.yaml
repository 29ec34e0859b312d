# Model-written; not reviewed by a clinician.
name: Spermatocele
synonyms: [Epididymal cyst, Spermatic cyst]
icd10cm: N43.40
urgency: routine
department: urology
summary: >-
  A middle-aged man finds a painless lump in the scrotum that has changed little over months. It is a smooth, round,
  freely mobile, cystic nodule above and behind the testis, clearly separate from it, and it transilluminates. It does
  not change with standing or Valsalva. Ultrasound shows a thin-walled cyst in the head of the epididymis with a normal
  testis.
per_100k: 20
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.2, young: 0.7, middle: 1, old: 0.7}
female_share: 0
only: {sex: M}
course: [months, years]
findings:
  epididymal_cyst_sign: 0.9
  scrotal_swelling: 0.78
  transilluminates: 0.75
  scrotal_heaviness: 0.2
  testicular_mass: 0.25
  scrotal_pain: 0.1
  bag_of_worms: 0.01
  scrotal_erythema: 0.01
  fever: 0.01
  raised_hcg: 0.005
settled_by: [Scrotal ultrasound]
treatments: [observation, surgery]
