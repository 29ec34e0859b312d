# Model-written; not reviewed by a clinician.
name: Corn or callus
synonyms: [Plantar callus, Foot callus, Heloma]
icd10cm: L84
urgency: routine
department: dermatology
summary: >-
  A hard, thick patch of skin over a pressure point of the foot hurts in shoes. Skin lines run through it, and paring
  shows no black dots.
per_100k: 150
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.85, old: 1}
female_share: 0.6
course: [weeks, months]
findings:
  foot_pain: 0.7
  skin_thickening: 0.6
  tight_footwear: 0.45
  skin_lesion: 0.55
  black_dots_in_lesion: 0.01
  skin_ulcer: 0.03
settled_by: [Examination]
treatments: [supportive]
