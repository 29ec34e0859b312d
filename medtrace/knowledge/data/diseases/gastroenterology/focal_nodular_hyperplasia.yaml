# Model-written; not reviewed by a clinician.
name: Focal nodular hyperplasia
synonyms: [FNH]
icd10cm: K76.89
urgency: routine
department: gastroenterology
summary: >-
  A healthy woman in her twenties to forties has a liver mass found incidentally or during workup of vague upper
  abdominal discomfort. Examination, liver tests and alpha-fetoprotein are normal. CT or MRI shows a solitary,
  well-circumscribed lesion with uniform arterial enhancement and a central stellate scar with radiating vessels.
  Histology shows normal hepatocytes, fibrous septa and bile ductules.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.15, young: 1, middle: 0.8, old: 0.3}
female_share: 0.88
course: [months, years]
findings:
  liver_mass: 0.98
  central_scar: 0.85
  ruq_pain: 0.25
  oestrogen_use: 0.3
  hepatomegaly: 0.08
  raised_afp: 0.01
  weight_loss: 0.02
  liver_disease: 0.02
  fever: 0.01
  raised_transaminases: 0.06
  jaundice: 0.01
settled_by: [Liver MRI with hepatobiliary contrast]
treatments: [observation]
