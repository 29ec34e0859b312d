# Model-written; not reviewed by a clinician.
name: Tyramine hypertensive crisis
synonyms: [Tyramine reaction, MAOI hypertensive crisis, Tyramine-induced hypertensive crisis]
icd10cm: T43.1X5A
urgency: emergency
department: emergency
summary: >-
  A patient taking phenelzine, tranylcypromine or selegiline for resistant or atypical depression eats aged cheese or
  cured meat with wine and within an hour has a pounding occipital headache, palpitations, sweating, flushing, nausea
  and blurred vision. Blood pressure is severely raised and the pupils are dilated, without clonus or rigidity. Chest
  pain or intracranial hemorrhage can follow.
per_100k: 0.1
age: {newborn: 0, infant: 0, child: 0, teen: 0.1, young: 0.7, middle: 1, old: 0.8}
female_share: 0.6
course: [hours]
findings:
  maoi: 0.8
  known_depression: 0.8
  tyramine_food: 0.75
  recent_alcohol_intake: 0.35
  party_setting: 0.2
  severe_hypertension: 0.92
  headache: 0.9
  severe_headache: 0.55
  palpitations: 0.45
  sweating: 0.55
  flushing: 0.3
  nausea: 0.4
  blurred_vision: 0.3
  tachycardia: 0.5
  chest_pain: 0.2
  mydriasis: 0.2
  sudden_onset: 0.5
  clonus: 0.02
  fever: 0.08
settled_by: [Clinical diagnosis]
treatments: [medication]
