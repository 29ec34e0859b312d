# Model-written; not reviewed by a clinician.
name: Telogen effluvium
synonyms: [Postpartum hair loss, Stress-induced hair shedding]
icd10cm: L65.0
urgency: routine
department: dermatology
summary: >-
  About three months after childbirth, major illness, surgery, crash dieting or severe stress, a woman finds handfuls of
  hair in the shower and on her brush. There is diffuse thinning over the whole scalp without bald patches, scale,
  redness or scarring. Gentle pulling releases many club hairs with white bulbs. Ferritin may be low.
per_100k: 80
age: {newborn: 0, infant: 0.02, child: 0.05, teen: 0.3, young: 1, middle: 0.7, old: 0.4}
female_share: 0.88
course: [weeks, months]
findings:
  hair_loss: 0.99
  diffuse_hair_shedding: 0.88
  postpartum: 0.32
  emotional_stress: 0.42
  life_stressor: 0.25
  recent_surgery: 0.12
  weight_loss: 0.15
  low_ferritin: 0.22
  patchy_hair_loss: 0.02
  skin_scaling: 0.02
  broken_hairs: 0.02
settled_by: [Hair pull test, Ferritin and thyroid function tests]
treatments: [observation, supportive]
