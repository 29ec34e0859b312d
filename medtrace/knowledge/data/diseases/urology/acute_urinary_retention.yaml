# Model-written; not reviewed by a clinician.
name: Acute urinary retention
synonyms: [Urinary retention, Postoperative urinary retention, Acute retention of urine, Postpartum urinary retention,
  AUR, Clot retention]
icd10cm: R33.9
urgency: emergency
department: urology
term: urinary_retention
summary: >-
  An older man with prostate enlargement, often after surgery, anesthesia or starting an anticholinergic, antihistamine,
  decongestant or opioid, has been unable to pass urine for many hours, with increasing lower abdominal pain and
  restlessness or confusion. A tender, dull, rounded bladder is palpable above the pubis. Bladder scan shows more than
  300 milliliters, and catheterization drains a large volume with immediate relief.
per_100k: 90
age: {newborn: 0.005, infant: 0.005, child: 0.01, teen: 0.01, young: 0.06, middle: 0.3, old: 1}
female_share: 0.13
course: [hours, days]
findings:
  urinary_retention: 0.93
  distended_bladder: 0.85
  suprapubic_pain: 0.72
  lower_abdominal_pain: 0.68
  suprapubic_tenderness: 0.62
  raised_residual_volume: 0.85
  enlarged_prostate: 0.58
  dx.benign_prostatic_hyperplasia: 0.48
  weak_stream: 0.38
  oliguria: 0.3
  anticholinergic_drug: 0.25
  sedating_antihistamine: 0.12
  opioid: 0.15
  recent_surgery: 0.28
  constipation: 0.2
  agitation: 0.15
  raised_creatinine: 0.22
  saddle_anaesthesia: 0.01
  fever: 0.05
settled_by: [Bladder scan or catheterization]
treatments: [interventional, medication]
