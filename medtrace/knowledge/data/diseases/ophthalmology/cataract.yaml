# Model-written; not reviewed by a clinician.
name: Cataract
synonyms: [Age-related cataract, Senile cataract, Nuclear cataract, Congenital cataract, Posterior subcapsular cataract]
icd10cm: H26.9
urgency: routine
department: ophthalmology
implies: lens_opacity
summary: >-
  An older adult, often with diabetes, smoking or long steroid use, has gradual, painless clouding of vision in both
  eyes, with glare and halos from headlights, difficulty driving at night and faded colors. Near vision may briefly
  improve. Acuity is reduced, the lens is cloudy, the red reflex is dim and the fundus is hard to see. Pupils react
  normally.
per_100k: 600
age: {newborn: 0.01, infant: 0.005, child: 0.002, teen: 0.002, young: 0.01, middle: 0.2, old: 1}
female_share: 0.57
course: [months, years]
findings:
  lens_opacity: 0.82
  blurred_vision: 0.72
  gradual_vision_loss: 0.62
  painless_vision_loss: 0.35
  glare: 0.62
  halos: 0.3
  abnormal_red_reflex: 0.42
  night_blindness: 0.25
  diabetes: 0.28
  smoking: 0.3
  corticosteroid: 0.1
  leukocoria: 0.05
  colour_vision_loss: 0.1
  eye_pain: 0.01
  red_eye: 0.01
  rapd: 0.003
  sudden_onset: 0.01
settled_by: [Slit-lamp examination]
treatments: [surgery]
