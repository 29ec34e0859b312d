# Model-written; not reviewed by a clinician.
name: Type 1 diabetes mellitus
synonyms: [Type 1 diabetes, Juvenile diabetes, Diabetes mellitus type 1, Type I diabetes mellitus, Autoimmune diabetes,
  T1DM, DM1, T1D, Diabetes type I, DM type 1, DM type I, DM 1]
icd10cm: E10.9
urgency: urgent
department: endocrinology
is_a: diabetes_mellitus
implies: diabetes
summary: >-
  A lean child or young adult has a few weeks of excessive thirst, frequent large-volume urination, new bedwetting,
  fatigue and weight loss despite a good appetite, sometimes with blurred vision or thrush. Glucose and hemoglobin A1c
  are high, with glucose and ketones in the urine. C-peptide is low and antibodies to glutamic acid decarboxylase or
  islet cells are positive.
per_100k: 15
age: {newborn: 0, infant: 0.08, child: 0.9, teen: 1, young: 0.45, middle: 0.15, old: 0.05}
female_share: 0.47
course: [days, weeks]
findings:
  polyuria: 0.9
  polydipsia: 0.9
  weight_loss: 0.75
  increased_appetite: 0.42
  fatigue: 0.62
  nocturia: 0.38
  bedwetting: 0.22
  urinary_frequency: 0.35
  blurred_vision: 0.18
  dehydration: 0.28
  hyperglycaemia: 0.97
  severe_hyperglycaemia: 0.55
  raised_hba1c: 0.75
  glycosuria: 0.65
  ketonuria: 0.42
  low_c_peptide: 0.45
  islet_antibodies: 0.58
  obesity: 0.06
  acanthosis_nigricans: 0.01
  raised_anion_gap: 0.08
  dry_mouth: 0.35
settled_by: [Plasma glucose and hemoglobin A1c, Islet autoantibodies and C-peptide]
treatments: [medication, lifestyle]
