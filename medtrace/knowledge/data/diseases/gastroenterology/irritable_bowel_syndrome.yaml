# Model-written; not reviewed by a clinician.
name: Irritable bowel syndrome
synonyms: [IBS, Spastic colon, Irritable colon]
icd10cm: K58.9
urgency: routine
by_exclusion: true
department: gastroenterology
summary: >-
  A young woman has months to years of recurrent crampy lower abdominal pain that eases after a bowel movement, with
  bloating and diarrhea, constipation or both in alternation, sometimes with mucus. Symptoms flare with stress and do
  not wake her. There is no bleeding, fever or weight loss, and examination, blood count, inflammatory markers and
  celiac serology are normal.
per_100k: 300
age: {newborn: 0, infant: 0, child: 0.1, teen: 0.5, young: 1, middle: 0.55, old: 0.2}
female_share: 0.68
course: [months, years]
findings:
  abdominal_pain: 0.97
  colicky_pain: 0.62
  lower_abdominal_pain: 0.45
  pain_relieved_by_defecation: 0.72
  bloating: 0.7
  alternating_bowel_habit: 0.52
  diarrhoea: 0.68
  constipation: 0.58
  mucus_in_stool: 0.25
  tenesmus: 0.28
  flatulence: 0.3
  episodic_symptoms: 0.45
  emotional_stress: 0.4
  anxiety: 0.28
  normal_endoscopy: 0.25
  weight_loss: 0.02
  rectal_bleeding: 0.02
  fever: 0.01
  low_haemoglobin: 0.02
  nocturnal_diarrhoea: 0.01
  raised_crp: 0.02
settled_by: [Clinical diagnosis, "Blood count, CRP, celiac serology and calprotectin"]
treatments: [lifestyle, medication, psychotherapy]
