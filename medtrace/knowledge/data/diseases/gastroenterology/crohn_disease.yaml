# Model-written; not reviewed by a clinician.
name: Crohn disease
synonyms: [Crohn's disease, Regional enteritis, Crohn ileitis, Crohn colitis, Granulomatous colitis, Crohn's,
  Stricturing Crohn disease]
icd10cm: K50.90
urgency: urgent
department: gastroenterology
implies: inflammatory_bowel_disease
is_a: inflammatory_bowel_disease_unclassified
summary: >-
  A teenager or young adult, often a smoker, has months of crampy right lower quadrant pain, usually nonbloody diarrhea,
  weight loss, fatigue and low fever. Mouth ulcers, perianal fistulas or tags, arthritis, uveitis and erythema nodosum
  occur. There is anemia with raised CRP and calprotectin. Colonoscopy shows skip lesions and cobblestoning involving
  the terminal ileum, with transmural inflammation and noncaseating granulomas.
per_100k: 12
age: {newborn: 0, infant: 0.01, child: 0.15, teen: 0.8, young: 1, middle: 0.4, old: 0.2}
female_share: 0.53
course: [weeks, months, years]
findings:
  abdominal_pain: 0.88
  rlq_pain: 0.5
  colicky_pain: 0.45
  chronic_diarrhoea: 0.72
  diarrhoea: 0.85
  bloody_diarrhoea: 0.2
  weight_loss: 0.68
  fatigue: 0.55
  fever: 0.35
  rlq_tenderness: 0.45
  rlq_mass: 0.1
  perianal_fistula: 0.28
  oral_ulcers: 0.25
  joint_pain: 0.25
  erythema_nodosum: 0.14
  uveitis: 0.07
  smoking: 0.35
  low_haemoglobin: 0.55
  raised_crp: 0.65
  raised_esr: 0.6
  low_b12: 0.14
  raised_faecal_calprotectin: 0.5
  skip_lesions: 0.62
  terminal_ileitis: 0.6
  transmural_inflammation: 0.42
  noncaseating_granuloma: 0.35
  continuous_colitis: 0.04
  low_ferritin: 0.35
  nausea: 0.28
  appetite_loss: 0.38
  rectal_bleeding: 0.25
  failure_to_thrive: 0.07
settled_by: [Ileocolonoscopy with biopsies, MR or CT enterography, Fecal calprotectin]
treatments: [medication, immunotherapy, surgery]
