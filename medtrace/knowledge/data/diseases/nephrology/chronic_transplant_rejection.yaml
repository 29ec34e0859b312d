# Model-written; not reviewed by a clinician.
name: Chronic transplant rejection
synonyms: [Chronic rejection, Chronic allograft nephropathy, Chronic graft rejection, Chronic allograft rejection,
  Chronic allograft dysfunction]
icd10cm: T86.91
urgency: routine
department: nephrology
summary: >-
  Many months to years after a transplant, graft function declines slowly and painlessly. A kidney recipient has
  creeping creatinine, proteinuria, edema and worsening hypertension with a shrunken graft; a liver recipient develops
  cholestasis. Biopsy shows concentric intimal thickening of arteries with interstitial fibrosis and tubular atrophy, or
  loss of bile ducts.
per_100k: 1.5
age: {newborn: 0, infant: 0, child: 0.08, teen: 0.25, young: 0.7, middle: 1, old: 0.6}
female_share: 0.42
course: [months, years]
findings:
  organ_transplant: 0.99
  kidney_transplant: 0.72
  graft_fibrosis: 0.9
  raised_creatinine: 0.78
  proteinuria: 0.55
  raised_blood_pressure: 0.62
  fatigue: 0.52
  peripheral_oedema: 0.35
  tubulointerstitial_fibrosis: 0.55
  small_kidneys: 0.25
  calcineurin_inhibitor: 0.6
  raised_alp: 0.12
  fever: 0.03
  graft_tenderness: 0.03
settled_by: [Graft biopsy]
treatments: [supportive, immunotherapy]
