# Model-written; not reviewed by a clinician.
name: Bullous pemphigoid
synonyms: [Pemphigoid]
icd10cm: L12.0
urgency: urgent
department: dermatology
summary: >-
  A patient over 70, often with dementia, stroke or Parkinson disease, has weeks of severe itching and urticarial
  plaques followed by large, tense, fluid-filled blisters on the trunk, groin, axillae and flexor limbs. The mouth is
  usually spared and the Nikolsky sign is negative. Biopsy shows a subepidermal blister with eosinophils, and linear IgG
  and C3 along the basement membrane.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0, teen: 0.001, young: 0.01, middle: 0.15, old: 1}
female_share: 0.52
course: [weeks, months]
findings:
  tense_bullae: 0.88
  skin_bullae: 0.96
  itching: 0.85
  skin_erythema: 0.55
  urticaria: 0.3
  truncal_rash: 0.55
  leg_rash: 0.45
  intertriginous_rash: 0.22
  skin_erosions: 0.3
  eosinophilia: 0.4
  subepidermal_blister: 0.9
  hemidesmosome_antibody: 0.88
  dementia: 0.2
  dpp4_inhibitor: 0.08
  oral_ulcers: 0.1
  nikolsky_sign: 0.03
  flaccid_bullae: 0.02
settled_by: [Skin biopsy with direct immunofluorescence, BP180 antibodies]
treatments: [medication, immunotherapy]
