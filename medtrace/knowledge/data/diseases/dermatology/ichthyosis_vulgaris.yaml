# Model-written; not reviewed by a clinician.
name: Ichthyosis vulgaris
synonyms: [Fish scale disease]
icd10cm: Q80.0
urgency: routine
department: dermatology
summary: >-
  Since early childhood the patient has had dry, rough skin with fine, polygonal, fish-like scales on the shins and
  other extensor surfaces, sparing the flexures. It is worse in winter and better in humid weather. The palms have
  exaggerated creases, and keratosis pilaris and atopy are common. A parent often has the same skin. Biopsy shows a
  reduced granular layer.
per_100k: 8
age: {newborn: 0.1, infant: 0.8, child: 1, teen: 0.4, young: 0.2, middle: 0.08, old: 0.05}
female_share: 0.5
course: [years]
findings:
  fish_like_scale: 0.88
  dry_skin: 0.95
  skin_scaling: 0.96
  leg_rash: 0.55
  extensor_rash: 0.5
  family_similar_illness: 0.55
  atopy: 0.4
  itching: 0.35
  skin_fissures: 0.2
  skin_erythema: 0.05
settled_by: [Clinical diagnosis]
treatments: [medication]
