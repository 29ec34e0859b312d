# Model-written; not reviewed by a clinician.
name: Rosacea
synonyms: [Acne rosacea, Papulopustular rosacea, Erythematotelangiectatic rosacea, Ocular rosacea]
icd10cm: L71.9
urgency: routine
department: dermatology
summary: >-
  A fair-skinned adult of 30 to 60 has recurrent facial flushing provoked by alcohol, hot drinks, spicy food, sun or
  emotion. There is persistent erythema of the nose, cheeks and chin with telangiectasias, stinging, and papules and
  pustules without comedones. The eyes may be gritty with inflamed lid margins, and men can develop a thickened bulbous
  nose.
per_100k: 170
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.6}
female_share: 0.66
course: [months, years]
findings:
  central_facial_erythema: 0.85
  facial_rash: 0.92
  flushing: 0.65
  flushing_triggers: 0.55
  telangiectasia: 0.65
  papules: 0.58
  pustules: 0.52
  skin_erythema: 0.75
  fair_skin: 0.35
  photosensitivity: 0.25
  rhinophyma: 0.1
  gritty_eye: 0.2
  malar_rash: 0.15
  comedones: 0.01
  joint_pain: 0.04
  fever: 0.01
settled_by: [Clinical diagnosis]
treatments: [medication, antibiotics, lifestyle]
