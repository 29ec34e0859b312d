# Model-written; not reviewed by a clinician.
name: Ischaemic optic neuropathy
synonyms: [Ischemic optic neuropathy, Anterior ischemic optic neuropathy,
  Nonarteritic anterior ischemic optic neuropathy, NAION, AION]
icd10cm: H47.019
urgency: emergency
department: ophthalmology
summary: >-
  A person over 50 with hypertension, diabetes, sleep apnea or sildenafil use wakes with painless loss of vision in one
  eye, usually the lower or upper half of the field. There is an afferent pupillary defect and a swollen optic disc with
  splinter hemorrhages; the other disc is small and crowded. A chalky disc, headache and high ESR indicate the arteritic
  form.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.02, middle: 0.55, old: 1}
female_share: 0.46
course: [hours, days]
findings:
  sudden_vision_loss: 0.8
  painless_vision_loss: 0.72
  altitudinal_defect: 0.55
  rapd: 0.75
  papilloedema: 0.82
  retinal_haemorrhages: 0.28
  colour_vision_loss: 0.28
  monocular_symptoms: 0.3
  hypertension: 0.6
  diabetes: 0.35
  sleep_apnoea: 0.18
  pde5_inhibitor: 0.08
  raised_esr: 0.15
  optic_atrophy: 0.18
  eye_movement_pain: 0.02
  cherry_red_spot: 0.003
settled_by: [Dilated fundoscopy and visual fields, ESR and CRP]
treatments: [medication, observation]
