# Model-written; not reviewed by a clinician.
name: Ulcerative colitis
synonyms: [Ulcerative proctitis, Ulcerative pancolitis, Colitis ulcerosa]
icd10cm: K51.90
urgency: urgent
department: gastroenterology
implies: inflammatory_bowel_disease
is_a: inflammatory_bowel_disease_unclassified
summary: >-
  A young adult has weeks to months of frequent bloody diarrhea with mucus, urgency, tenesmus and lower abdominal
  cramps, with fatigue and some weight loss. Arthritis, uveitis, pyoderma gangrenosum or sclerosing cholangitis may
  coexist. There is anemia with raised inflammatory markers and negative stool cultures. Colonoscopy shows continuous
  friable, ulcerated mucosa from the rectum upward, with crypt abscesses confined to the mucosa.
per_100k: 15
age: {newborn: 0, infant: 0.01, child: 0.1, teen: 0.6, young: 1, middle: 0.5, old: 0.35}
female_share: 0.48
course: [weeks, months]
findings:
  bloody_diarrhoea: 0.85
  rectal_bleeding: 0.75
  chronic_diarrhoea: 0.62
  mucus_in_stool: 0.45
  tenesmus: 0.58
  colicky_pain: 0.58
  llq_pain: 0.3
  llq_tenderness: 0.3
  nocturnal_diarrhoea: 0.2
  weight_loss: 0.42
  fatigue: 0.48
  fever: 0.22
  joint_pain: 0.2
  erythema_nodosum: 0.07
  uveitis: 0.06
  dx.primary_sclerosing_cholangitis: 0.05
  low_haemoglobin: 0.55
  raised_esr: 0.55
  raised_crp: 0.55
  raised_faecal_calprotectin: 0.5
  p_anca: 0.22
  continuous_colitis: 0.82
  crypt_abscesses: 0.6
  skip_lesions: 0.02
  perianal_fistula: 0.02
  noncaseating_granuloma: 0.01
  thrombocytosis: 0.28
  aphthae: 0.06
  sacroiliitis: 0.05
settled_by: [Colonoscopy with biopsies, Stool cultures and calprotectin]
treatments: [medication, immunotherapy, surgery]
