# Model-written; not reviewed by a clinician.
name: Nasolacrimal duct obstruction
synonyms: [Blocked tear duct, Dacryostenosis]
icd10cm: H04.559
urgency: routine
department: ophthalmology
summary: >-
  An infant's eye waters and is sticky from the first weeks, while the white of the eye stays white.
per_100k: 150
age: {newborn: 1, infant: 0.6, child: 0.1, teen: 0.03, young: 0.02, middle: 0.01, old: 0.005}
female_share: 0.5
course: [weeks, months]
findings:
  lacrimation: 0.92
  eye_discharge: 0.78
  present_from_birth: 0.45
  red_eye: 0.06
  photophobia: 0.01
  fever: 0.01
settled_by: [Examination, Dye disappearance test]
treatments: [observation, interventional]
