# Model-written; not reviewed by a clinician.
name: Anal fissure
synonyms: [Fissure in ano]
icd10cm: K60.2
urgency: routine
department: general_surgery
summary: >-
  A young adult or child with constipation has sharp, tearing anal pain during each bowel movement that lingers
  afterward, with a little bright red blood on the paper or stool surface, and comes to dread defecation. Gentle
  inspection shows a linear tear in the posterior midline, sometimes with a sentinel skin tag. Sphincter spasm prevents
  digital examination.
per_100k: 110
age: {newborn: 0.05, infant: 0.5, child: 0.4, teen: 0.3, young: 1, middle: 0.7, old: 0.3}
female_share: 0.52
course: [days, weeks]
findings:
  painful_defecation: 0.92
  anal_pain: 0.85
  blood_on_wiping: 0.68
  rectal_bleeding: 0.78
  constipation: 0.72
  anal_tear: 0.88
  stool_withholding: 0.18
  anal_itching: 0.15
  tearing_pain: 0.2
  low_fibre_diet: 0.18
  fever: 0.01
  weight_loss: 0.01
  painless_rectal_bleeding: 0.02
settled_by: [Clinical diagnosis]
treatments: [lifestyle, medication, surgery]
