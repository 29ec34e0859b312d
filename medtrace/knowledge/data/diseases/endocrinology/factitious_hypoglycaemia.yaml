# Model-written; not reviewed by a clinician.
name: Factitious hypoglycaemia
synonyms: [Factitious hypoglycemia, Surreptitious insulin use, Surreptitious insulin injection,
  Surreptitious sulfonylurea use]
icd10cm: E16.0
urgency: urgent
department: endocrinology
summary: >-
  A health care worker or a relative of someone with diabetes has recurrent unexplained episodes of sweating, tremor,
  confusion or collapse unrelated to fasting, with repeated admissions. During an episode glucose is low and insulin
  very high while C-peptide is suppressed; with sulfonylurea use C-peptide is high and the drug screen is positive.
  Pancreatic imaging is normal.
per_100k: 0.3
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.15, young: 1, middle: 0.8, old: 0.3}
female_share: 0.75
course: [days, weeks, months]
findings:
  hypoglycaemia: 0.98
  raised_insulin: 0.88
  low_c_peptide: 0.72
  sulfonylurea_screen: 0.18
  healthcare_worker: 0.58
  family_diabetes: 0.32
  sweating: 0.62
  confusion: 0.58
  tremor: 0.45
  palpitations: 0.42
  dizziness: 0.4
  syncope: 0.25
  episodic_symptoms: 0.58
  relieved_by_glucose: 0.48
  known_depression: 0.22
  raised_c_peptide: 0.15
  pancreatic_mass: 0.01
settled_by: [Insulin and C-peptide during hypoglycemia, Sulfonylurea screen]
treatments: [psychotherapy, supportive]
