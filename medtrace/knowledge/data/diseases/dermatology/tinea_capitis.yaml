# Model-written; not reviewed by a clinician.
name: Tinea capitis
synonyms: [Scalp ringworm, Kerion, Dermatophytosis of the scalp]
icd10cm: B35.0
urgency: routine
department: dermatology
summary: >-
  A school-age child has an itchy, scaly, enlarging patch of hair loss on the scalp, with black dots where hairs have
  broken at the surface and enlarged occipital or posterior cervical nodes. It may become a boggy, tender, pustular
  mass. Classmates, siblings or pets are affected. Potassium hydroxide preparation of hairs shows spores and hyphae, and
  some fluoresce green under a Wood lamp.
per_100k: 80
age: {newborn: 0.01, infant: 0.1, child: 1, teen: 0.15, young: 0.03, middle: 0.01, old: 0.01}
female_share: 0.42
course: [weeks, months]
findings:
  patchy_hair_loss: 0.85
  scalp_rash: 0.88
  skin_scaling: 0.82
  itching: 0.65
  broken_hairs: 0.58
  posterior_cervical_lymphadenopathy: 0.38
  lymphadenopathy: 0.45
  kerion: 0.18
  pustules: 0.15
  skin_erythema: 0.4
  koh_hyphae: 0.8
  african_ancestry: 0.3
  animal_contact: 0.18
  exclamation_mark_hairs: 0.01
settled_by: [Potassium hydroxide microscopy and fungal culture]
treatments: [medication]
