# Model-written; not reviewed by a clinician.
name: Episcleritis
synonyms: [Simple episcleritis, Nodular episcleritis]
icd10cm: H15.109
urgency: routine
department: ophthalmology
summary: >-
  A young or middle-aged adult has sudden bright redness of one sector of the white of the eye, with mild irritation and
  watering but no real pain, discharge or change in vision. The superficial vessels move with a swab and blanch with
  phenylephrine. Attacks recur and clear in one to three weeks; a few patients have rheumatoid arthritis or bowel
  disease.
per_100k: 35
age: {newborn: 0, infant: 0, child: 0.1, teen: 0.3, young: 1, middle: 0.9, old: 0.3}
female_share: 0.67
course: [days]
findings:
  red_eye: 0.98
  sectoral_redness: 0.75
  gritty_eye: 0.48
  lacrimation: 0.35
  episodic_symptoms: 0.25
  sudden_onset: 0.3
  eye_pain: 0.22
  connective_tissue_disease: 0.12
  vision_loss: 0.005
  photophobia: 0.06
  purulent_eye_discharge: 0.005
settled_by: [Slit-lamp examination with phenylephrine]
treatments: [supportive, medication]
