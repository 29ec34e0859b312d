# Model-written; not reviewed by a clinician.
name: Microscopic colitis
synonyms: [Collagenous colitis, Lymphocytic colitis]
icd10cm: K52.839
urgency: routine
department: gastroenterology
implies: known_colitis
summary: >-
  An older woman, often a smoker taking an anti-inflammatory drug, proton pump inhibitor or SSRI, has months of watery,
  nonbloody diarrhea with urgency and nighttime stools. Examination and routine labs are normal. The colon looks normal
  at colonoscopy, but random biopsies show increased intraepithelial lymphocytes or a thickened subepithelial collagen
  band.
per_100k: 10
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.005, young: 0.06, middle: 0.5, old: 1}
female_share: 0.75
course: [weeks, months]
findings:
  chronic_diarrhoea: 0.95
  watery_diarrhoea: 0.92
  nocturnal_diarrhoea: 0.4
  tenesmus: 0.4
  faecal_incontinence: 0.25
  abdominal_pain: 0.4
  weight_loss: 0.3
  nsaid: 0.35
  ppi: 0.3
  ssri: 0.2
  normal_endoscopy: 0.7
  subepithelial_collagen: 0.5
  intraepithelial_lymphocytes: 0.55
  bloody_diarrhoea: 0.01
  fever: 0.01
  bloating: 0.3
settled_by: [Colonoscopy with random biopsies]
treatments: [medication]
