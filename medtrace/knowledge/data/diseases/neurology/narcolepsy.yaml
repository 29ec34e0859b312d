# Model-written; not reviewed by a clinician.
name: Narcolepsy
synonyms: [Narcolepsy with cataplexy, Narcolepsy type 1, Gelineau syndrome, Hypocretin deficiency]
icd10cm: G47.419
urgency: routine
department: neurology
summary: >-
  A teenager or young adult has months of irresistible daytime sleep attacks in class, at work or while driving despite
  a full night in bed; short naps are refreshing. Laughter or excitement makes the knees buckle or jaw drop with
  consciousness preserved. There are vivid hallucinations on falling asleep and brief paralysis on waking. Sleep testing
  shows short latency with sleep-onset REM periods, and CSF hypocretin is low.
per_100k: 5
age: {newborn: 0, infant: 0, child: 0.2, teen: 1, young: 0.9, middle: 0.2, old: 0.04}
female_share: 0.5
course: [months, years]
findings:
  daytime_sleepiness: 0.96
  sleep_attacks: 0.6
  cataplexy: 0.6
  hypnagogic_hallucinations: 0.52
  sleep_paralysis: 0.45
  short_rem_latency: 0.42
  fatigue: 0.42
  insomnia: 0.22
  nightmares: 0.18
  poor_concentration: 0.22
  school_difficulty: 0.18
  hallucinations: 0.3
  snoring: 0.06
  postictal_state: 0.01
settled_by: [Polysomnography with multiple sleep latency test, CSF hypocretin]
treatments: [medication, lifestyle]
