# Model-written; not reviewed by a clinician.
name: Autoimmune gastritis
synonyms: [Type A gastritis, Autoimmune metaplastic atrophic gastritis]
icd10cm: K29.40
urgency: routine
department: gastroenterology
implies: known_gastritis
summary: >-
  An older woman with thyroid disease, vitiligo or type 1 diabetes has fatigue, vague postprandial fullness, a sore
  tongue and tingling feet. There is iron deficiency or macrocytic anemia with low vitamin B12, high gastrin and
  antibodies to parietal cells. Endoscopy shows a pale, thin fundus and body with loss of folds and parietal cells,
  sparing the antrum.
per_100k: 8
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.72
course: [months, years]
findings:
  fatigue: 0.65
  epigastric_pain: 0.35
  early_satiety: 0.25
  pallor: 0.4
  glossitis: 0.25
  paraesthesia: 0.28
  low_haemoglobin: 0.7
  macrocytosis: 0.5
  low_b12: 0.65
  low_ferritin: 0.25
  raised_gastrin: 0.7
  gastric_atrophy: 0.88
  known_autoimmune_disease: 0.2
  dx.hashimoto_thyroiditis: 0.25
  dx.vitiligo: 0.1
  h_pylori_test: 0.06
settled_by: [Upper endoscopy with biopsies, Parietal cell and intrinsic factor antibodies]
treatments: [medication, observation]
