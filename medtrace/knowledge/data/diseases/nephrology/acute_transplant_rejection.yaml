# Model-written; not reviewed by a clinician.
name: Acute transplant rejection
synonyms: [Acute rejection, Acute cellular rejection, Acute graft rejection, Acute allograft rejection,
  Acute antibody-mediated rejection, Acute renal allograft rejection]
icd10cm: T86.91
urgency: urgent
department: nephrology
summary: >-
  One week to several months after an organ transplant, often after missed immunosuppressant doses, a patient has fever,
  malaise and a tender swollen graft with failing function: rising creatinine, oliguria and hypertension for a kidney,
  raised liver enzymes for a liver, or dyspnea for a heart or lung. Biopsy shows a dense lymphocytic infiltrate with
  tubulitis or endotheliitis.
per_100k: 2
age: {newborn: 0, infant: 0.05, child: 0.15, teen: 0.35, young: 0.8, middle: 1, old: 0.45}
female_share: 0.42
course: [days, weeks]
findings:
  organ_transplant: 0.99
  kidney_transplant: 0.65
  graft_lymphocytic_infiltrate: 0.92
  raised_creatinine: 0.68
  graft_tenderness: 0.42
  fever: 0.42
  oliguria: 0.38
  malaise: 0.42
  raised_blood_pressure: 0.42
  raised_transaminases: 0.2
  missed_medication: 0.22
  calcineurin_inhibitor: 0.6
  peripheral_oedema: 0.25
  dyspnoea: 0.15
  graft_fibrosis: 0.05
  hydronephrosis: 0.02
settled_by: [Graft biopsy, Graft ultrasound and drug levels]
treatments: [immunotherapy, medication]
