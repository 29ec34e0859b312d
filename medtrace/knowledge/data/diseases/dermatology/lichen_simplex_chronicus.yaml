# Model-written; not reviewed by a clinician.
name: Lichen simplex chronicus
synonyms: [Neurodermatitis, Circumscribed neurodermatitis]
icd10cm: L28.0
urgency: routine
department: dermatology
summary: >-
  An adult under stress, often with atopy or anxiety, has habitually rubbed and scratched one itchy area for months,
  typically the nape, ankle, forearm, vulva or scrotum. The itch is worse at rest and at night. There is a single
  well-demarcated, thick, leathery, hyperpigmented plaque with exaggerated skin markings and excoriations. Biopsy shows
  hyperkeratosis and epidermal hyperplasia.
per_100k: 80
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.6}
female_share: 0.62
course: [months, years]
findings:
  itching: 0.98
  lichenification: 0.92
  skin_plaques: 0.75
  excoriations: 0.6
  hyperpigmentation: 0.45
  well_demarcated_lesion: 0.4
  skin_scaling: 0.4
  nocturnal_itch: 0.35
  skin_thickening: 0.3
  emotional_stress: 0.3
  atopy: 0.3
  vulvar_itching: 0.15
  rash: 0.55
  vesicles: 0.02
settled_by: [Clinical diagnosis]
treatments: [medication]
