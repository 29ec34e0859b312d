# Model-written; not reviewed by a clinician.
name: Hypertensive retinopathy
synonyms: [Hypertensive retinal disease, Hypertensive chorioretinopathy]
icd10cm: H35.039
urgency: urgent
department: ophthalmology
implies: av_nicking
summary: >-
  An adult with long-standing, poorly controlled hypertension has headache and blurred vision in both eyes, or no
  symptoms. Blood pressure is high. Fundoscopy shows narrowed arterioles with copper or silver wiring and arteriovenous
  nicking, and in severe disease flame hemorrhages, cotton wool spots, a macular star and disc swelling. Left
  ventricular hypertrophy and proteinuria often coexist.
per_100k: 25
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.01, young: 0.2, middle: 0.9, old: 1}
female_share: 0.46
course: [weeks, months, years]
findings:
  hypertension: 0.95
  av_nicking: 0.85
  raised_blood_pressure: 0.88
  severe_hypertension: 0.55
  retinal_haemorrhages: 0.55
  cotton_wool_spots: 0.52
  blurred_vision: 0.48
  headache: 0.38
  papilloedema: 0.15
  microaneurysms: 0.2
  missed_medication: 0.25
  ecg.hypertrophy_pattern: 0.2
  eye_pain: 0.01
  retinal_neovascularisation: 0.01
settled_by: [Dilated fundoscopy, Blood pressure]
treatments: [medication, lifestyle]
