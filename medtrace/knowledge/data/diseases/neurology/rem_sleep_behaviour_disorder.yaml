# Model-written; not reviewed by a clinician.
name: REM sleep behaviour disorder
synonyms: [REM sleep behavior disorder, Rapid eye movement sleep behavior disorder, RBD]
icd10cm: G47.52
urgency: routine
department: neurology
summary: >-
  An older man shouts, punches, kicks or leaps from bed in the later part of the night, injuring himself or his partner.
  When woken he is quickly alert and recalls a vivid dream of being chased or attacked that matches his movements. Loss
  of smell, constipation or subtle parkinsonism may be present. Polysomnography shows REM sleep without the normal loss
  of muscle tone.
per_100k: 10
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.01, young: 0.05, middle: 0.5, old: 1}
female_share: 0.18
course: [months, years]
findings:
  dream_enactment: 0.93
  nightmares: 0.58
  recalls_dream: 0.48
  screaming_in_sleep: 0.32
  aggression: 0.22
  bruising: 0.15
  anosmia: 0.18
  constipation: 0.2
  parkinsonism: 0.15
  antidepressant: 0.15
  daytime_sleepiness: 0.18
  no_recall_of_night_episode: 0.1
  flashbacks: 0.01
settled_by: [Video polysomnography]
treatments: [medication, lifestyle]
