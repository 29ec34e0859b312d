# Model-written; not reviewed by a clinician.
name: Wernicke encephalopathy
synonyms: [Wernicke disease, Wernicke syndrome, Thiamine deficiency encephalopathy, Wernicke-Korsakoff]
icd10cm: E51.2
urgency: emergency
department: neurology
summary: >-
  A malnourished patient with alcohol dependence, prolonged vomiting or bariatric surgery becomes confused and apathetic
  over days, sometimes after glucose infusion, with a wide-based, unsteady gait. There is nystagmus and weakness of
  lateral or conjugate gaze with double vision. Hypothermia and neuropathy may be present. Thiamine is low, and MRI
  shows signal change in the mammillary bodies, medial thalami and around the aqueduct.
per_100k: 3
age: {newborn: 0, infant: 0.01, child: 0.01, teen: 0.05, young: 0.45, middle: 1, old: 0.5}
female_share: 0.35
course: [days]
findings:
  confusion: 0.88
  ataxia: 0.8
  nystagmus: 0.75
  ophthalmoplegia: 0.52
  abduction_deficit: 0.3
  diplopia: 0.28
  alcohol_excess: 0.78
  memory_loss: 0.35
  poor_diet: 0.3
  underweight: 0.25
  weight_loss: 0.3
  vomiting: 0.22
  gastric_surgery: 0.07
  mammillary_lesion: 0.25
  low_thiamine: 0.2
  macrocytosis: 0.25
  stocking_glove: 0.2
  self_neglect: 0.25
  homelessness: 0.15
  fever: 0.03
  hemiparesis: 0.005
  hypothermia: 0.07
  reduced_consciousness: 0.28
  confabulation: 0.14
  tachycardia: 0.35
settled_by: [Clinical diagnosis and response to thiamine, Brain MRI]
treatments: [medication, supportive]
