# Model-written; not reviewed by a clinician.
name: Interstitial cystitis
synonyms: [Bladder pain syndrome, Painful bladder syndrome]
icd10cm: N30.10
urgency: routine
department: urology
summary: >-
  A woman in her thirties or forties has months of suprapubic pain or pressure that builds as the bladder fills and
  eases after voiding, with urgency, frequency day and night and painful intercourse. She often has fibromyalgia,
  irritable bowel or anxiety, and antibiotics have not helped. The anterior vaginal wall is tender. Urinalysis, cultures
  and residual volume are normal; cystoscopy may show glomerulations or Hunner ulcers.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.1, young: 0.85, middle: 1, old: 0.45}
female_share: 0.88
course: [months, years]
findings:
  bladder_pain_on_filling: 0.75
  suprapubic_pain: 0.78
  pelvic_pain: 0.62
  urinary_frequency: 0.92
  urinary_urgency: 0.82
  nocturia: 0.65
  dyspareunia: 0.52
  dysuria: 0.32
  suprapubic_tenderness: 0.45
  hunner_lesions: 0.35
  dx.fibromyalgia: 0.14
  dx.irritable_bowel_syndrome: 0.2
  anxiety_disorder: 0.22
  positive_urine_culture: 0.03
  pyuria: 0.06
  fever: 0.01
  urinary_incontinence: 0.08
settled_by: [Urinalysis and culture to exclude infection, Cystoscopy]
treatments: [lifestyle, medication, physiotherapy]
