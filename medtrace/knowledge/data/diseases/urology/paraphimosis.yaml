# Model-written; not reviewed by a clinician.
name: Paraphimosis
synonyms: [Trapped foreskin]
icd10cm: N47.2
urgency: emergency
department: urology
summary: >-
  An uncircumcised boy or elderly man has increasing penile pain and swelling hours after the foreskin was pulled back
  for cleaning, intercourse or catheter insertion and not replaced. The foreskin is stuck behind the corona as a tight
  edematous ring and cannot be drawn forward. The glans is swollen, tender and red or dusky, while the shaft is soft.
  Voiding may be difficult.
per_100k: 4
age: {newborn: 0, infant: 0.1, child: 0.6, teen: 0.9, young: 0.6, middle: 0.45, old: 1}
female_share: 0
only: {sex: M}
course: [hours]
findings:
  trapped_foreskin: 0.95
  penile_pain: 0.92
  penile_swelling: 0.95
  uncircumcised: 0.88
  inflamed_glans: 0.42
  urinary_catheter: 0.25
  voiding_difficulty: 0.2
  prolonged_erection: 0.01
  fever: 0.02
  urethral_discharge: 0.02
settled_by: [Clinical diagnosis]
treatments: [interventional, surgery]
