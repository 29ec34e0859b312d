# Model-written; not reviewed by a clinician.
name: Schizotypal personality disorder
synonyms: [Schizotypal disorder, Schizotypal personality]
icd10cm: F21
urgency: routine
department: psychiatry
implies: known_personality_disorder
summary: >-
  An adult has long been regarded as odd and eccentric, dressing peculiarly and speaking in a vague, metaphorical way.
  The patient believes in telepathy, a sixth sense, crystals, omens or other magical influences and finds personal
  meaning in chance events. There is suspiciousness, constricted affect, persistent social anxiety and a lack of close
  friends. Frank hallucinations and fixed delusions are absent, and the patient holds a job.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0, teen: 0.15, young: 1, middle: 0.6, old: 0.15}
female_share: 0.42
course: [years]
findings:
  magical_thinking: 0.85
  eccentric_manner: 0.7
  few_friends: 0.58
  social_withdrawal: 0.38
  distrust: 0.3
  flat_affect: 0.35
  ideas_of_reference: 0.22
  prefers_solitude: 0.3
  lifelong_pattern: 0.32
  bizarre_behaviour: 0.28
  anxiety: 0.25
  persecutory_delusions: 0.18
  lives_alone: 0.25
  disorganised_speech: 0.12
  auditory_hallucinations: 0.03
  perceptual_distortion: 0.45
settled_by: [Clinical interview]
treatments: [psychotherapy, medication]
