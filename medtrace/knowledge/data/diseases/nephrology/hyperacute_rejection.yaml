# Model-written; not reviewed by a clinician.
name: Hyperacute transplant rejection
synonyms: [Hyperacute rejection, Hyperacute graft rejection, Hyperacute allograft rejection]
icd10cm: T86.11
urgency: emergency
department: nephrology
summary: >-
  Within minutes to hours of releasing the vascular clamps, a transplanted kidney turns mottled, blue and flaccid and
  makes no urine. The recipient has often been sensitized by pregnancy, transfusion or an earlier graft. Doppler shows
  no perfusion. Histology shows widespread thrombosis of small vessels with fibrinoid necrosis, neutrophils and ischemic
  necrosis.
per_100k: 0.08
age: {newborn: 0, infant: 0.02, child: 0.1, teen: 0.2, young: 0.8, middle: 1, old: 0.5}
female_share: 0.52
course: [hours]
findings:
  kidney_transplant: 0.9
  organ_transplant: 0.98
  graft_mottling: 0.88
  oliguria: 0.88
  recent_surgery: 0.7
  raised_creatinine: 0.7
  renal_perfusion_defect: 0.55
  fever: 0.3
  graft_tenderness: 0.3
  blood_transfusion: 0.25
  chronic_kidney_disease: 0.75
  graft_fibrosis: 0.01
settled_by: [Graft Doppler and biopsy, Repeat crossmatch]
treatments: [surgery]
