# Model-written; not reviewed by a clinician.
name: Liver haemangioma
synonyms: [Liver hemangioma, Hepatic hemangioma, Cavernous hemangioma of the liver]
icd10cm: D18.03
urgency: routine
department: gastroenterology
summary: >-
  A woman aged 30 to 50 has an incidental liver lesion, or mild right upper quadrant fullness if it is large.
  Examination, liver tests and tumor markers are normal. Ultrasound shows a well-defined, uniformly hyperechoic mass,
  and contrast CT shows peripheral nodular enhancement that fills in toward the center. Histology shows blood-filled
  cavernous spaces lined by flat endothelium.
per_100k: 10
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.7}
female_share: 0.74
course: [months, years]
findings:
  liver_mass: 0.98
  centripetal_enhancement: 0.88
  ruq_pain: 0.25
  early_satiety: 0.1
  hepatomegaly: 0.1
  oestrogen_use: 0.18
  raised_afp: 0.01
  weight_loss: 0.02
  fever: 0.01
  raised_transaminases: 0.05
  jaundice: 0.01
settled_by: [Contrast CT or MRI of the liver]
treatments: [observation]
