# Model-written; not reviewed by a clinician.
name: Keloid
synonyms: [Keloid scar]
icd10cm: L91.0
urgency: routine
department: dermatology
summary: >-
  Months after ear piercing, surgery, acne or a burn, a young person, often of African or Asian ancestry, has a firm,
  rubbery, smooth, shiny, raised scar on the earlobe, chest or shoulder. It keeps growing beyond the borders of the
  original wound, itches or hurts, and recurs after excision. Histology shows thick, disorganized, hyalinized collagen
  bundles.
per_100k: 50
age: {newborn: 0, infant: 0.005, child: 0.15, teen: 0.7, young: 1, middle: 0.4, old: 0.12}
female_share: 0.56
course: [months, years]
findings:
  overgrown_scar: 0.9
  skin_nodule: 0.5
  skin_scarring: 0.55
  itching: 0.5
  african_ancestry: 0.45
  changing_skin_lesion: 0.45
  skin_break: 0.3
  hyperpigmentation: 0.3
  skin_plaques: 0.25
  painful_skin_lesion: 0.25
  face_lesion_site: 0.25
  skin_ulcer: 0.01
settled_by: [Clinical diagnosis]
treatments: [medication, interventional]
