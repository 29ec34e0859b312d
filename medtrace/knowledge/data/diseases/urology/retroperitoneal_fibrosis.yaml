# Model-written; not reviewed by a clinician.
name: Retroperitoneal fibrosis
synonyms: [Ormond disease, Idiopathic retroperitoneal fibrosis, Chronic periaortitis]
icd10cm: K68.2
urgency: urgent
department: urology
summary: >-
  A middle-aged man, sometimes with IgG4-related disease or ergot use, has months of dull, constant low back, flank or
  abdominal pain with fatigue, weight loss and leg or scrotal swelling. Creatinine and inflammatory markers are raised.
  CT shows a rind of soft tissue around the lower aorta and iliac vessels that encases the ureters and draws them
  medially, with hydronephrosis on both sides.
per_100k: 0.6
age: {newborn: 0, infant: 0, child: 0, teen: 0.01, young: 0.15, middle: 1, old: 0.7}
female_share: 0.3
course: [months]
findings:
  back_pain: 0.62
  flank_pain: 0.55
  abdominal_pain: 0.48
  fatigue: 0.48
  weight_loss: 0.38
  peripheral_oedema: 0.25
  raised_creatinine: 0.62
  raised_esr: 0.78
  raised_crp: 0.72
  periaortic_fibrosis: 0.93
  hydronephrosis: 0.75
  bilateral_hydronephrosis: 0.48
  raised_igg4: 0.3
  ergot: 0.06
  smoking: 0.52
  hypertension: 0.48
  oliguria: 0.17
  urinary_stone: 0.02
settled_by: [Contrast CT of the abdomen, Biopsy]
treatments: [medication, interventional]
