# Model-written; not reviewed by a clinician.
name: Renal artery stenosis
synonyms: [Renovascular hypertension, Atherosclerotic renal artery stenosis, Renovascular disease,
  Bilateral renal artery stenosis, Ischemic nephropathy]
icd10cm: I70.1
urgency: routine
department: nephrology
summary: >-
  An older smoker with coronary or peripheral arterial disease has abrupt, severe or resistant hypertension despite
  three drugs, sometimes with flash pulmonary edema or a jump in creatinine after starting an ACE inhibitor. A bruit is
  heard beside the umbilicus or in the flank. Renin and aldosterone are both high, with low potassium. One kidney is
  small, and duplex ultrasound or angiography shows a narrowed proximal renal artery.
per_100k: 10
age: {newborn: 0.01, infant: 0.01, child: 0.02, teen: 0.06, young: 0.25, middle: 0.55, old: 1}
female_share: 0.5
course: [months, years]
findings:
  hypertension: 0.95
  raised_blood_pressure: 0.95
  resistant_hypertension: 0.65
  severe_hypertension: 0.52
  abdominal_bruit: 0.52
  renal_artery_narrowing: 0.92
  creatinine_rise_on_ace_inhibitor: 0.32
  ace_inhibitor: 0.45
  raised_creatinine: 0.52
  asymmetric_kidneys: 0.48
  raised_renin: 0.72
  raised_aldosterone: 0.62
  hypokalaemia: 0.3
  smoking: 0.55
  known_coronary_disease: 0.38
  vascular_disease: 0.32
  hyperlipidaemia: 0.5
  carotid_bruit: 0.2
  cxr.edema: 0.12
  headache: 0.3
  low_renin: 0.02
settled_by: [Renal artery duplex ultrasound, CT or MR angiography]
treatments: [medication, interventional]
