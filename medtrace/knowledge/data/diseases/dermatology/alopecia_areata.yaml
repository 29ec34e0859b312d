# Model-written; not reviewed by a clinician.
name: Alopecia areata
synonyms: [Alopecia totalis, Alopecia universalis, Spot baldness]
icd10cm: L63.9
urgency: routine
department: dermatology
summary: >-
  A child or young adult, sometimes with thyroid disease, vitiligo or recent stress, suddenly notices one or more round,
  completely bald patches on the scalp or beard. The skin is smooth without scale, redness or scarring. Short
  exclamation point hairs that taper at the base lie at the margin, and the nails may be finely pitted. Biopsy shows
  peribulbar lymphocytes.
per_100k: 30
age: {newborn: 0, infant: 0.03, child: 0.7, teen: 0.9, young: 1, middle: 0.5, old: 0.15}
female_share: 0.52
course: [weeks, months]
findings:
  hair_loss: 0.99
  patchy_hair_loss: 0.92
  exclamation_mark_hairs: 0.65
  nail_pitting: 0.2
  known_autoimmune_disease: 0.18
  emotional_stress: 0.25
  atopy: 0.22
  well_demarcated_lesion: 0.25
  dx.vitiligo: 0.05
  skin_scaling: 0.02
  itching: 0.06
  scarring_alopecia: 0.01
  hair_pulling: 0.01
settled_by: [Clinical diagnosis with dermoscopy]
treatments: [medication, immunotherapy]
