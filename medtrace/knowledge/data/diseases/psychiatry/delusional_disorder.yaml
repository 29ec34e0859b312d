# Model-written; not reviewed by a clinician.
name: Delusional disorder
synonyms: [Paranoid delusional disorder, Erotomania, Delusional jealousy, Othello syndrome, Delusional parasitosis,
  Persecutory delusional disorder]
icd10cm: F22
urgency: routine
department: psychiatry
is_a: psychotic_disorder
summary: >-
  A middle-aged adult has held one fixed false belief for more than a month: that a neighbor is poisoning or following
  them, a spouse is unfaithful, a celebrity is in love with them or their skin is infested. No evidence shakes the
  conviction. Apart from acting on this belief, the patient works, dresses and behaves normally, with organized speech,
  a full affect and intact cognition.
per_100k: 12
age: {newborn: 0, infant: 0, child: 0, teen: 0.03, young: 0.5, middle: 1, old: 0.7}
female_share: 0.52
course: [months, years]
findings:
  delusions: 0.9
  persecutory_delusions: 0.58
  jealous_or_erotomanic_belief: 0.35
  distrust: 0.35
  poor_insight: 0.35
  grandiosity: 0.08
  anxiety: 0.25
  irritability: 0.18
  ideas_of_reference: 0.12
  tactile_hallucinations: 0.07
  insomnia: 0.15
  auditory_hallucinations: 0.02
  disorganised_speech: 0.02
  flat_affect: 0.03
  self_neglect: 0.03
  functional_impairment: 0.1
settled_by: [Psychiatric interview with collateral history, Toxicology and cognitive screen]
treatments: [medication, psychotherapy]
