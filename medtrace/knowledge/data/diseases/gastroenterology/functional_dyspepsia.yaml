# Model-written; not reviewed by a clinician.
name: Functional dyspepsia
synonyms: [Non-ulcer dyspepsia, Nonulcer dyspepsia]
icd10cm: K30
urgency: routine
by_exclusion: true
department: gastroenterology
summary: >-
  A young or middle-aged adult has months of bothersome fullness after meals, early satiety, bloating and epigastric
  burning, often worse with stress and unrelated to bowel movements. Weight is stable, with no vomiting, bleeding or
  difficulty swallowing. Examination, blood count, Helicobacter pylori testing and upper endoscopy are all normal.
per_100k: 250
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.15, young: 1, middle: 0.8, old: 0.3}
female_share: 0.6
course: [months, years]
findings:
  epigastric_pain: 0.8
  early_satiety: 0.6
  bloating: 0.55
  heartburn: 0.45
  postprandial_pain: 0.45
  belching: 0.35
  nausea: 0.35
  emotional_stress: 0.3
  anxiety: 0.25
  normal_endoscopy: 0.65
  weight_loss: 0.03
  low_haemoglobin: 0.02
  melaena: 0.01
  h_pylori_test: 0.03
  fever: 0.01
settled_by: [Helicobacter pylori test, Upper endoscopy]
treatments: [medication, lifestyle]
