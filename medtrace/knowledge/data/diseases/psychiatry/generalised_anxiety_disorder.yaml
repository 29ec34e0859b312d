# Model-written; not reviewed by a clinician.
name: Generalised anxiety disorder
synonyms: [Generalized anxiety disorder, Generalized anxiety, GAD]
icd10cm: F41.1
urgency: routine
department: psychiatry
is_a: anxiety_disorder_unspecified
implies: anxiety_disorder
summary: >-
  For more than six months an adult has worried excessively and uncontrollably about many everyday matters such as work,
  money, health and family. The patient feels restless and on edge, tires easily, is irritable, cannot concentrate and
  lies awake at night. Muscle tension in the neck and shoulders, headaches and stomach upset are common. Physical
  examination, thyroid function and drug screen are normal.
per_100k: 1000
age: {newborn: 0, infant: 0, child: 0.15, teen: 0.5, young: 1, middle: 0.8, old: 0.4}
female_share: 0.66
course: [months, years]
findings:
  anxiety: 0.95
  excessive_worry: 0.85
  insomnia: 0.7
  sleep_onset_insomnia: 0.4
  fatigue: 0.6
  poor_concentration: 0.58
  muscle_tension: 0.5
  irritability: 0.48
  agitation: 0.42
  headache: 0.3
  palpitations: 0.2
  sweating: 0.15
  emotional_stress: 0.35
  functional_impairment: 0.28
  neck_pain: 0.15
  panic_attacks: 0.06
  anhedonia: 0.06
  weight_loss: 0.04
  low_tsh: 0.01
  dizziness: 0.28
  dry_mouth: 0.18
settled_by: [Clinical interview with GAD-7, TSH]
treatments: [psychotherapy, medication]
