# Model-written; not reviewed by a clinician.
name: Wet age-related macular degeneration
synonyms: [Exudative macular degeneration, Neovascular age-related macular degeneration, Wet macular degeneration,
  Wet AMD]
icd10cm: H35.3290
urgency: urgent
department: ophthalmology
is_a: dry_macular_degeneration
summary: >-
  An elderly smoker with known drusen has rapid, painless worsening of central vision in one eye over days to weeks,
  with straight lines appearing wavy and a dark central spot. The macula shows a gray-green elevation with subretinal
  fluid, hemorrhage and exudate. Optical coherence tomography and fluorescein angiography show leaking choroidal new
  vessels.
per_100k: 30
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0, middle: 0.07, old: 1}
female_share: 0.62
course: [days, weeks]
findings:
  metamorphopsia: 0.82
  central_vision_loss: 0.78
  subretinal_fluid: 0.75
  drusen: 0.45
  blurred_vision: 0.5
  painless_vision_loss: 0.35
  sudden_vision_loss: 0.25
  monocular_symptoms: 0.25
  retinal_haemorrhages: 0.25
  retinal_neovascularisation: 0.2
  macular_oedema: 0.2
  smoking: 0.48
  hypertension: 0.52
  eye_pain: 0.01
settled_by: [Optical coherence tomography, Fluorescein angiography]
treatments: [medication]
