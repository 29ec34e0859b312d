# Model-written; not reviewed by a clinician.
name: Gallbladder cancer
synonyms: [Gallbladder carcinoma, Gallbladder adenocarcinoma, Adenocarcinoma of the gallbladder]
icd10cm: C23
urgency: urgent
department: oncology
summary: >-
  An elderly woman with longstanding gallstones or a calcified porcelain gallbladder has persistent right upper quadrant
  pain, anorexia and weight loss, later with jaundice and a hard mass under the liver. Alkaline phosphatase and CA 19-9
  are raised. Imaging shows irregular wall thickening or a mass replacing the gallbladder and invading the liver.
per_100k: 1.3
age: {newborn: 0, infant: 0, child: 0, teen: 0.001, young: 0.03, middle: 0.45, old: 1}
female_share: 0.7
course: [weeks, months]
findings:
  ruq_pain: 0.72
  weight_loss: 0.68
  appetite_loss: 0.5
  nausea: 0.38
  jaundice: 0.42
  ruq_mass: 0.35
  palpable_gallbladder: 0.22
  gallstones: 0.75
  porcelain_gallbladder: 0.3
  gallbladder_mass: 0.82
  gallbladder_wall_thickening: 0.42
  raised_alp: 0.58
  raised_ca199: 0.48
  liver_mass: 0.25
  fever: 0.07
settled_by: [Abdominal ultrasound and CT, Histology]
treatments: [surgery, chemotherapy]
