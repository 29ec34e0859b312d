# Model-written; not reviewed by a clinician.
name: Psoriasis
synonyms: [Plaque psoriasis, Psoriasis vulgaris, Chronic plaque psoriasis, Inverse psoriasis, Scalp psoriasis]
icd10cm: L40.0
urgency: routine
department: dermatology
summary: >-
  An adult, often with an affected relative, has chronic, symmetric, sharply demarcated, salmon-red plaques with thick
  silvery scale on the elbows, knees, scalp and lower back. Removing scale causes pinpoint bleeding and new plaques
  arise at sites of injury. Nails show pitting and onycholysis. Stress, lithium or beta blockers provoke flares. Biopsy
  shows acanthosis, parakeratosis, elongated rete ridges and neutrophils in the stratum corneum.
per_100k: 250
age: {newborn: 0, infant: 0.02, child: 0.15, teen: 0.5, young: 1, middle: 1, old: 0.7}
female_share: 0.5
course: [months, years]
findings:
  rash: 0.92
  skin_plaques: 0.92
  silvery_scale: 0.8
  skin_scaling: 0.95
  extensor_rash: 0.72
  well_demarcated_lesion: 0.65
  skin_erythema: 0.7
  scalp_rash: 0.5
  itching: 0.6
  auspitz_sign: 0.35
  koebner_phenomenon: 0.18
  nail_pitting: 0.35
  onycholysis: 0.15
  truncal_rash: 0.3
  joint_pain: 0.18
  intertriginous_rash: 0.1
  psoriasiform_histology: 0.8
  lithium: 0.03
  fever: 0.02
  vesicles: 0.01
  dactylitis: 0.04
settled_by: [Clinical diagnosis, Skin biopsy]
treatments: [medication, immunotherapy]
