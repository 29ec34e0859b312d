# Model-written; not reviewed by a clinician.
name: Penile cancer
synonyms: [Squamous cell carcinoma of the penis, Penile carcinoma, Penile squamous cell carcinoma]
icd10cm: C60.9
urgency: urgent
department: urology
summary: >-
  An older uncircumcised man who smokes, often with phimosis or past HPV infection, has a painless lump, ulcer or
  velvety red plaque on the glans or foreskin that has grown over months and does not heal with antibiotics or
  antifungals. It may bleed or have a foul discharge. Inguinal nodes may be hard and enlarged. Syphilis serology is
  negative, and biopsy shows squamous cell carcinoma.
per_100k: 0.7
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.06, middle: 0.45, old: 1}
female_share: 0
only: {sex: M}
course: [months]
findings:
  penile_mass: 0.8
  painless_genital_ulcer: 0.45
  non_healing_lesion: 0.58
  bleeding_skin_lesion: 0.32
  uncircumcised: 0.75
  tight_foreskin: 0.35
  inguinal_lymphadenopathy: 0.45
  smoking: 0.55
  hpv_test: 0.35
  keratin_pearls: 0.52
  atypical_keratinocytes: 0.52
  verrucous_lesion: 0.22
  weight_loss: 0.14
  syphilis_serology: 0.02
  fever: 0.02
settled_by: [Biopsy of the lesion]
treatments: [surgery, radiotherapy, chemotherapy]
