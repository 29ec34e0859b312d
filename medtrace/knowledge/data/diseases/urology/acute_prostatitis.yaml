# Model-written; not reviewed by a clinician.
name: Acute bacterial prostatitis
synonyms: [Acute prostatitis]
icd10cm: N41.0
urgency: urgent
department: urology
implies: known_prostatitis
summary: >-
  A man has sudden fever, chills, malaise and myalgia with dysuria, frequency, urgency and perineal, pelvic or low back
  pain, sometimes after catheterization or prostate biopsy. The stream is weak and retention may occur. The prostate is
  warm, swollen, boggy and exquisitely tender. There is leukocytosis, pyuria and a raised PSA, and urine culture grows
  Escherichia coli, or Chlamydia or gonococcus is found in younger men.
per_100k: 30
age: {newborn: 0, infant: 0, child: 0, teen: 0.03, young: 0.6, middle: 1, old: 1}
female_share: 0
only: {sex: M}
course: [days]
findings:
  fever: 0.88
  chills: 0.62
  dysuria: 0.82
  urinary_frequency: 0.68
  urinary_urgency: 0.55
  perineal_pain: 0.65
  low_back_pain: 0.35
  suprapubic_pain: 0.3
  tender_prostate: 0.95
  enlarged_prostate: 0.55
  voiding_difficulty: 0.48
  urinary_retention: 0.18
  myalgia: 0.3
  painful_defecation: 0.14
  pyuria: 0.88
  positive_urine_culture: 0.82
  e_coli: 0.58
  leucocytosis: 0.75
  raised_psa: 0.58
  urological_procedure: 0.13
  cva_tenderness: 0.06
settled_by: [Gentle rectal examination, Urinalysis and urine culture]
treatments: [antibiotics]
