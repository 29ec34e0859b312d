# Model-written; not reviewed by a clinician.
name: Scleritis
synonyms: [Anterior scleritis, Necrotizing scleritis, Nodular scleritis]
icd10cm: H15.009
urgency: urgent
department: ophthalmology
summary: >-
  A middle-aged woman with rheumatoid arthritis or vasculitis has severe, deep, boring pain in one eye that radiates to
  the brow or jaw, wakes her at night and worsens with eye movement. The globe is tender, and the sclera is swollen and
  violet-red with deep vessels that do not move or blanch with phenylephrine. Vision may blur and the sclera may thin.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.06, young: 0.5, middle: 1, old: 0.7}
female_share: 0.67
course: [days, weeks]
findings:
  eye_pain: 0.95
  red_eye: 0.95
  violaceous_sclera: 0.65
  eye_movement_pain: 0.42
  night_pain: 0.3
  photophobia: 0.42
  lacrimation: 0.38
  blurred_vision: 0.3
  connective_tissue_disease: 0.42
  joint_pain: 0.33
  headache: 0.28
  periorbital_pain: 0.25
  rheumatoid_factor: 0.15
  anca: 0.08
  purulent_eye_discharge: 0.005
settled_by: [Slit-lamp examination with phenylephrine, ANCA and rheumatoid factor]
treatments: [medication, immunotherapy]
