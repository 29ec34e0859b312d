# Model-written; not reviewed by a clinician.
name: Restless legs syndrome
synonyms: [Willis-Ekbom disease, Restless leg syndrome, RLS]
icd10cm: G25.81
urgency: routine
department: neurology
summary: >-
  An adult has an unpleasant crawling or tingling feeling deep in both legs with an irresistible urge to move them. It
  comes on at rest in the evening or in bed and is relieved at once by walking or stretching. Sleep is delayed and the
  partner notices kicking. Iron deficiency, pregnancy, kidney failure and a family history are common. Neurologic
  examination is normal and ferritin is often low.
per_100k: 150
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.1, young: 0.5, middle: 1, old: 1}
female_share: 0.65
course: [months, years]
findings:
  urge_to_move_legs: 0.94
  insomnia: 0.72
  sleep_onset_insomnia: 0.48
  paraesthesia: 0.35
  fatigue: 0.42
  daytime_sleepiness: 0.32
  low_ferritin: 0.35
  leg_pain: 0.25
  low_haemoglobin: 0.2
  improves_with_activity: 0.3
  chronic_kidney_disease: 0.1
  pregnancy: 0.07
  family_similar_illness: 0.22
  stocking_glove: 0.04
  muscle_weakness: 0.01
settled_by: [Clinical diagnosis, Serum ferritin]
treatments: [medication, lifestyle]
