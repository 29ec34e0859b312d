# Model-written; not reviewed by a clinician.
name: Cryptorchidism
synonyms: [Undescended testis, Undescended testicle, Cryptorchism, Maldescended testis]
icd10cm: Q53.9
urgency: routine
department: urology
term: undescended_testis
summary: >-
  At a newborn or well-child examination a boy, often born preterm or small, has an empty, underdeveloped, poorly
  rugated half of the scrotum. The testis is felt as a small mobile mass in the inguinal canal and cannot be drawn down
  to stay, or is not palpable at all. The penis is normal and there is no pain. An inguinal hernia may accompany it;
  adults may be infertile.
per_100k: 20
age: {newborn: 1, infant: 0.8, child: 0.1, teen: 0.015, young: 0.003, middle: 0, old: 0}
female_share: 0
only: {sex: M}
course: [months]
findings:
  undescended_testis: 0.98
  prematurity: 0.3
  low_birth_weight: 0.2
  groin_lump: 0.35
  present_from_birth: 0.42
  infertility: 0.04
  ventral_meatus: 0.05
  scrotal_pain: 0.01
  ambiguous_genitalia: 0.02
  transilluminates: 0.03
settled_by: [Clinical diagnosis]
treatments: [surgery, observation]
