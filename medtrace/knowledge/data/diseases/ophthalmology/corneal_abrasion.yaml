# Model-written; not reviewed by a clinician.
name: Corneal abrasion
synonyms: [Scratched cornea, Corneal epithelial defect, Corneal erosion]
icd10cm: S05.00XA
urgency: urgent
department: ophthalmology
summary: >-
  After a fingernail, branch, contact lens or flying particle hits the eye, a patient has immediate sharp pain, a
  foreign body sensation, tearing and photophobia, and cannot keep the eye open. The eye is red with near-normal vision
  and a round, reactive pupil. Topical anesthetic relieves the pain. Fluorescein stains a linear or patchy epithelial
  defect without infiltrate.
per_100k: 300
age: {newborn: 0.05, infant: 0.2, child: 0.5, teen: 0.6, young: 1, middle: 0.7, old: 0.3}
female_share: 0.35
course: [hours]
findings:
  eye_pain: 0.95
  gritty_eye: 0.78
  lacrimation: 0.75
  photophobia: 0.65
  red_eye: 0.8
  corneal_staining: 0.75
  eye_trauma: 0.68
  contact_lens_use: 0.18
  blurred_vision: 0.3
  sudden_onset: 0.45
  corneal_foreign_body_seen: 0.13
  metal_work: 0.1
  corneal_infiltrate: 0.01
  globe_rupture_signs: 0.003
  purulent_eye_discharge: 0.01
settled_by: [Fluorescein examination with lid eversion]
treatments: [antibiotics, supportive]
