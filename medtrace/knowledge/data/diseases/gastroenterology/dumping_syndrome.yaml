# Model-written; not reviewed by a clinician.
name: Dumping syndrome
synonyms: [Rapid gastric emptying]
icd10cm: K91.1
urgency: routine
department: gastroenterology
summary: >-
  A patient who has had a gastric bypass or gastrectomy has crampy abdominal pain, bloating, nausea and diarrhea with
  flushing, sweating, palpitations and lightheadedness within 30 minutes of meals, especially sweet ones. Some have
  shakiness and low glucose one to three hours later. Examination is normal between episodes and there is no fever.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.7}
female_share: 0.65
course: [weeks, months]
findings:
  gastric_surgery: 0.96
  postprandial_vasomotor: 0.65
  worse_after_meals: 0.65
  diarrhoea: 0.7
  colicky_pain: 0.6
  nausea: 0.6
  bloating: 0.4
  palpitations: 0.6
  sweating: 0.6
  dizziness: 0.55
  flushing: 0.4
  hypoglycaemia: 0.2
  episodic_symptoms: 0.45
  weight_loss: 0.3
  fever: 0.01
settled_by: [Clinical diagnosis, Modified oral glucose tolerance test]
treatments: [lifestyle, medication]
