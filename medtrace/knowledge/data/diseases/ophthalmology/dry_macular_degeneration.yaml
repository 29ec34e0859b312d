# Model-written; not reviewed by a clinician.
name: Age-related macular degeneration
synonyms: [Macular degeneration, Dry age-related macular degeneration, Dry macular degeneration,
  Nonexudative macular degeneration, Atrophic macular degeneration, AMD, Senile macular degeneration]
icd10cm: H35.30
urgency: routine
department: ophthalmology
summary: >-
  An elderly white smoker has slowly progressive, painless loss of central vision in both eyes, with difficulty reading
  and recognizing faces and a need for brighter light. Peripheral vision is preserved. Straight lines may look wavy on
  an Amsler grid. Fundoscopy shows yellow drusen, pigment change and patches of atrophy at the macula.
per_100k: 130
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0, middle: 0.1, old: 1}
female_share: 0.6
course: [months, years]
findings:
  central_vision_loss: 0.75
  gradual_vision_loss: 0.68
  drusen: 0.8
  blurred_vision: 0.5
  metamorphopsia: 0.4
  painless_vision_loss: 0.3
  near_blur: 0.3
  night_blindness: 0.2
  smoking: 0.45
  hypertension: 0.5
  family_vision_loss: 0.13
  eye_pain: 0.01
  peripheral_vision_loss: 0.01
  subretinal_fluid: 0.02
settled_by: [Dilated fundoscopy, Optical coherence tomography]
treatments: [lifestyle, observation, medication]
