# Model-written; not reviewed by a clinician.
name: X-linked adrenoleukodystrophy
synonyms: [Adrenoleukodystrophy, X-ALD, Adrenomyeloneuropathy, Childhood cerebral adrenoleukodystrophy]
icd10cm: E71.529
urgency: urgent
department: neurology
summary: >-
  A boy of four to ten years shows inattention and falling school performance, then loses vision, hearing, speech and
  gait, with spasticity and seizures. Bronzed skin, vomiting and hypotension reflect adrenal insufficiency. Young men
  develop slowly progressive spastic paraparesis. MRI shows symmetric parieto-occipital demyelination, and plasma
  very-long-chain fatty acids are high.
per_100k: 0.25
age: {newborn: 0, infant: 0.01, child: 1, teen: 0.3, young: 0.3, middle: 0.08, old: 0}
female_share: 0.05
course: [months]
findings:
  raised_vlcfa: 0.98
  white_matter_lesions: 0.82
  cognitive_decline: 0.62
  school_difficulty: 0.52
  developmental_regression: 0.45
  gait_disturbance: 0.68
  spasticity: 0.62
  hyperreflexia: 0.55
  vision_loss: 0.42
  hearing_loss: 0.32
  generalised_hyperpigmentation: 0.48
  low_cortisol: 0.62
  raised_acth: 0.65
  seizure: 0.22
  affected_male_relatives: 0.35
  inattention: 0.35
settled_by: [Plasma very-long-chain fatty acids, Brain MRI, Cortisol and ACTH]
treatments: [medication, gene_therapy, supportive]
