# Model-written; not reviewed by a clinician.
name: Colorectal cancer
synonyms: [Colon cancer, Colorectal carcinoma, Rectal cancer, Colon adenocarcinoma, Adenocarcinoma of the colon,
  Bowel cancer, Colorectal adenocarcinoma, Colonic carcinoma, Sigmoid colon cancer]
icd10cm: C18.9
urgency: urgent
department: oncology
summary: >-
  An adult over 50, often overdue for screening or with an affected relative, has months of fatigue, weight loss and a
  change in bowel habit, with narrow stools or blood mixed in the stool. There is pallor, occult blood and iron
  deficiency anemia, and sometimes an abdominal or rectal mass. Colonoscopy shows an ulcerated or annular apple-core
  adenocarcinoma, and CEA may be raised.
per_100k: 42
age: {newborn: 0, infant: 0, child: 0, teen: 0.002, young: 0.05, middle: 0.45, old: 1}
female_share: 0.47
course: [weeks, months]
findings:
  weight_loss: 0.62
  fatigue: 0.58
  altered_bowel_habit: 0.48
  constipation: 0.38
  narrow_stools: 0.22
  rectal_bleeding: 0.45
  faecal_occult_blood: 0.62
  abdominal_pain: 0.42
  tenesmus: 0.15
  pallor: 0.4
  low_haemoglobin: 0.68
  microcytosis: 0.55
  low_ferritin: 0.42
  abdominal_mass: 0.12
  rectal_mass: 0.14
  family_colon_cancer: 0.18
  smoking: 0.38
  colonic_mass: 0.82
  raised_cea: 0.4
  multiple_liver_lesions: 0.15
  fever: 0.04
  diarrhoea: 0.2
  melaena: 0.08
  bloating: 0.2
settled_by: [Colonoscopy with biopsy, Staging CT and CEA]
treatments: [surgery, chemotherapy, radiotherapy]
