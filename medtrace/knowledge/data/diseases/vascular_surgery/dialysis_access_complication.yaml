# Model-written; not reviewed by a clinician.
name: Dialysis access complication
synonyms: [Clotted fistula, Clotted dialysis graft, Thrombosed arteriovenous fistula, Bleeding dialysis fistula,
  Dialysis fistula stenosis]
icd10cm: T82.898A
urgency: urgent
department: vascular_surgery
implies: on_dialysis
summary: >-
  A dialysis patient's fistula or graft has lost its thrill, gives poor flows, or goes on bleeding after the needles are
  out.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.85, old: 1}
female_share: 0.45
course: [hours, days]
findings:
  on_dialysis: 0.97
  arteriovenous_fistula: 0.9
  chronic_kidney_disease: 0.9
  thrombus_anywhere: 0.4
  bleeding_anywhere: 0.25
  arm_swelling: 0.22
  missed_dialysis: 0.25
  fever: 0.04
settled_by: [Duplex ultrasound, Fistulogram]
treatments: [interventional, surgery]
