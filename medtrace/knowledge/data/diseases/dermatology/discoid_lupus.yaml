# Model-written; not reviewed by a clinician.
name: Discoid lupus erythematosus
synonyms: [Discoid lupus, Chronic cutaneous lupus erythematosus, Cutaneous lupus erythematosus]
icd10cm: L93.0
urgency: routine
department: dermatology
summary: >-
  A woman, more often Black and a smoker, has persistent, round, red plaques with adherent scale and follicular plugging
  on the face, ears and scalp that worsen in the sun. They expand with a dark active rim and heal with a pale atrophic
  scar and permanent hair loss. She is systemically well. Biopsy shows interface dermatitis with periadnexal
  lymphocytes.
per_100k: 4
age: {newborn: 0, infant: 0.002, child: 0.06, teen: 0.3, young: 1, middle: 0.7, old: 0.25}
female_share: 0.75
course: [months, years]
findings:
  discoid_lesions: 0.85
  skin_plaques: 0.9
  facial_rash: 0.75
  scalp_rash: 0.5
  skin_scaling: 0.7
  skin_scarring: 0.55
  scarring_alopecia: 0.38
  photosensitivity: 0.55
  hypopigmentation: 0.45
  hyperpigmentation: 0.35
  skin_atrophy: 0.4
  sun_exposed_distribution: 0.35
  interface_dermatitis: 0.8
  antinuclear_antibody: 0.25
  proteinuria: 0.02
  fever: 0.03
settled_by: [Skin biopsy, Antinuclear antibody]
treatments: [medication, lifestyle]
