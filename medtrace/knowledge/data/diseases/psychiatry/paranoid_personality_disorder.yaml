# Model-written; not reviewed by a clinician.
name: Paranoid personality disorder
synonyms: [Paranoid personality]
icd10cm: F60.0
urgency: routine
department: psychiatry
implies: known_personality_disorder
summary: >-
  An adult has always distrusted other people, assuming that coworkers, neighbors and doctors mean to exploit or deceive
  them. The patient reads insults into harmless remarks, holds grudges, files complaints, refuses to confide and
  repeatedly suspects a partner of infidelity. The manner is guarded and hostile and friends are few. The suspicions are
  pervasive but not fixed delusions, and thought is organized.
per_100k: 20
age: {newborn: 0, infant: 0, child: 0, teen: 0.05, young: 1, middle: 0.9, old: 0.3}
female_share: 0.38
course: [years]
findings:
  distrust: 0.92
  persecutory_delusions: 0.35
  jealous_or_erotomanic_belief: 0.35
  lifelong_pattern: 0.4
  few_friends: 0.35
  irritability: 0.3
  aggression: 0.18
  anger_outbursts: 0.15
  functional_impairment: 0.25
  social_withdrawal: 0.2
  poor_insight: 0.2
  hallucinations: 0.01
  disorganised_speech: 0.01
  magical_thinking: 0.02
settled_by: [Clinical interview with collateral history]
treatments: [psychotherapy]
