# Model-written; not reviewed by a clinician.
name: Insulinoma
synonyms: [Pancreatic beta cell tumor, Insulin-secreting tumor, Tumor of pancreatic beta cells]
icd10cm: D13.7
urgency: urgent
department: endocrinology
summary: >-
  An adult without diabetes has recurrent spells of sweating, tremor, palpitations, blurred vision, confusion or
  seizures when fasting or exercising, promptly relieved by eating, and has gained weight. During a spell glucose is low
  with inappropriately high insulin, C-peptide and proinsulin and a negative sulfonylurea screen. Imaging shows a small
  hypervascular pancreatic nodule.
per_100k: 0.4
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.7}
female_share: 0.58
course: [months, years]
findings:
  hypoglycaemia: 0.96
  episodic_symptoms: 0.75
  sweating: 0.68
  confusion: 0.62
  palpitations: 0.48
  tremor: 0.48
  dizziness: 0.48
  blurred_vision: 0.28
  seizure: 0.14
  syncope: 0.2
  fasting_symptoms: 0.55
  relieved_by_glucose: 0.65
  weight_gain: 0.42
  increased_appetite: 0.3
  raised_insulin: 0.88
  raised_c_peptide: 0.85
  pancreatic_mass: 0.58
  low_c_peptide: 0.01
  sulfonylurea_screen: 0.01
  diabetes: 0.02
  diplopia: 0.25
  coma: 0.14
settled_by: [Supervised 72-hour fast with insulin and C-peptide, Pancreatic CT or endoscopic ultrasound]
treatments: [surgery, medication]
