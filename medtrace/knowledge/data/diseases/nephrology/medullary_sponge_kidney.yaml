# Model-written; not reviewed by a clinician.
name: Medullary sponge kidney
synonyms: [Cacchi-Ricci disease]
icd10cm: Q61.5
urgency: routine
department: nephrology
summary: >-
  A young or middle-aged adult has recurrent calcium stones, urinary infections or painless hematuria, or is found by
  chance. Blood pressure and creatinine are normal, and there is hypercalciuria. Imaging shows normal-sized kidneys with
  clusters of calcification in the medullary pyramids. Urography shows dilated collecting ducts as a paintbrush or
  bouquet pattern in the papillae, sparing the cortex.
per_100k: 1.5
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.2, young: 1, middle: 0.8, old: 0.25}
female_share: 0.6
course: [months, years]
findings:
  medullary_cysts: 0.88
  nephrocalcinosis: 0.68
  urinary_stone: 0.68
  dx.nephrolithiasis: 0.55
  haematuria: 0.62
  flank_pain: 0.58
  recurrent_uti: 0.35
  hypercalciuria: 0.48
  alkaline_urine: 0.2
  raised_creatinine: 0.05
  enlarged_kidneys: 0.06
  hypercalcaemia: 0.03
settled_by: [CT urogram]
treatments: [lifestyle, medication]
