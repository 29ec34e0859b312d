# Model-written; not reviewed by a clinician.
name: Kidney transplant follow-up
synonyms: [Stable kidney transplant]
labels: [Kidney transplant]
icd10cm: Z48.22
urgency: routine
department: nephrology
implies: kidney_transplant
summary: >-
  A recipient of a kidney is seen to check the graft and the drug levels. Creatinine is at its baseline, and there is no
  fever or tenderness over the graft.
per_100k: 40
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.4
course: [months, years]
findings:
  kidney_transplant: 0.98
  calcineurin_inhibitor: 0.85
  immunosuppressant: 0.9
  hypertension: 0.75
  feels_well: 0.55
  graft_tenderness: 0.01
  fever: 0.01
settled_by: ['Creatinine, urinalysis and drug levels']
treatments: [immunotherapy, observation]
