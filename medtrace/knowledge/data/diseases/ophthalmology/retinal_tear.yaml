# Model-written; not reviewed by a clinician.
name: Retinal tear
synonyms: [Retinal break, Horseshoe retinal tear]
icd10cm: H33.319
urgency: urgent
department: ophthalmology
summary: >-
  An older or short-sighted adult suddenly sees flashes and a shower of floaters in one eye, without pain or a curtain.
  Dilated examination shows a peripheral tear with the retina still attached.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.85, old: 1}
female_share: 0.48
course: [hours, days]
findings:
  floaters: 0.88
  photopsia: 0.68
  monocular_symptoms: 0.75
  sudden_onset: 0.55
  high_myopia: 0.32
  vitreous_blood: 0.28
  weiss_ring: 0.4
  curtain_over_vision: 0.03
  eye_pain: 0.02
settled_by: [Dilated fundus examination with indentation]
treatments: [interventional]
