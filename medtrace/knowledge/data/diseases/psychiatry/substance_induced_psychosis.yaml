# Model-written; not reviewed by a clinician.
name: Substance-induced psychotic disorder
synonyms: [Drug-induced psychosis, Substance-induced psychosis, Medication-induced psychotic disorder,
  Steroid-induced psychosis, Amphetamine-induced psychosis, Cannabis-induced psychosis,
  Glucocorticoid-induced psychosis, Cocaine-induced psychotic disorder]
icd10cm: F19.959
urgency: urgent
department: psychiatry
is_a: psychotic_disorder
summary: >-
  Paranoia, hallucinations and agitation begin abruptly during or soon after heavy use of methamphetamine, cocaine or
  cannabis, or after starting high-dose corticosteroids or a dopaminergic drug. The patient sees things or feels bugs
  crawling, has not slept and may be aggressive. Tachycardia, sweating, dilated pupils and picked skin point to
  stimulants. Urine toxicology is positive and symptoms clear as the drug wears off.
per_100k: 30
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.5, young: 1, middle: 0.4, old: 0.15}
female_share: 0.33
course: [hours, days, weeks]
findings:
  persecutory_delusions: 0.72
  hallucinations: 0.75
  auditory_hallucinations: 0.5
  visual_hallucinations: 0.35
  tactile_hallucinations: 0.22
  recreational_drug_use: 0.72
  amphetamine_use: 0.3
  cocaine_use: 0.22
  cannabis_use: 0.3
  corticosteroid: 0.18
  new_medication: 0.15
  agitation: 0.6
  bizarre_behaviour: 0.45
  insomnia: 0.45
  aggression: 0.3
  tachycardia: 0.45
  mydriasis: 0.3
  sweating: 0.2
  skin_picking: 0.12
  brought_by_police: 0.22
  pressured_speech: 0.2
settled_by: [Urine toxicology and medication review, Observation during abstinence]
treatments: [supportive, medication]
