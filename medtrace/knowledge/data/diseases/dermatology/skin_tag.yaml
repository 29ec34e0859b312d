# Model-written; not reviewed by a clinician.
name: Skin tag
synonyms: [Acrochordon, Fibroepithelial polyp]
icd10cm: L91.8
urgency: routine
department: dermatology
term: skin_tags
summary: >-
  Soft, skin-colored tags hang from the neck, armpits or groin and catch on clothes.
per_100k: 200
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.52
course: [months, years]
findings:
  skin_tags: 0.96
  obesity: 0.5
  diabetes: 0.2
  bleeding_skin_lesion: 0.06
  irregular_pigmented_lesion: 0.01
settled_by: [Examination]
treatments: [observation, surgery]
