# Model-written; not reviewed by a clinician.
name: Amphetamine intoxication
synonyms: [Methamphetamine intoxication, Amphetamine toxicity, Amphetamine overdose]
icd10cm: F15.929
urgency: emergency
department: emergency
implies: amphetamine_use
summary: >-
  A young adult or student who has been awake for days is agitated, paranoid, hyperalert and sometimes violent, with
  rapid speech and hallucinations. Pupils are dilated, with sweating, tremor, tachycardia, hypertension and raised
  temperature. Long-term users are thin, with severe tooth decay, teeth grinding and sores from picking at imagined
  insects. Creatine kinase may be high. Urine toxicology is positive for amphetamines.
per_100k: 35
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.4, young: 1, middle: 0.35, old: 0.01}
female_share: 0.35
course: [hours, days]
findings:
  amphetamine_use: 0.55
  prescribed_stimulant: 0.18
  mydriasis: 0.78
  tachycardia: 0.88
  raised_blood_pressure: 0.8
  agitation: 0.8
  sweating: 0.58
  persecutory_delusions: 0.5
  hallucinations: 0.4
  tactile_hallucinations: 0.2
  insomnia: 0.4
  decreased_need_for_sleep: 0.25
  pressured_speech: 0.3
  aggression: 0.35
  fever: 0.32
  weight_loss: 0.3
  appetite_loss: 0.22
  poor_dentition: 0.28
  skin_picking: 0.22
  excoriations: 0.2
  bruxism: 0.12
  brought_by_police: 0.25
  raised_ck: 0.15
  nystagmus: 0.02
settled_by: [Urine toxicology, "ECG, creatine kinase and temperature"]
treatments: [medication, supportive]
