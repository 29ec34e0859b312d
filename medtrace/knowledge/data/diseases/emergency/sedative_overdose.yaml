# Model-written; not reviewed by a clinician.
name: Benzodiazepine overdose
synonyms: [Benzodiazepine intoxication, Benzodiazepine toxicity, Benzodiazepine poisoning, Sedative-hypnotic overdose,
  Sedative intoxication, Sedative overdose, Barbiturate overdose, Barbiturate intoxication]
icd10cm: T42.4X1A
urgency: emergency
department: emergency
summary: >-
  A patient with anxiety or insomnia takes too many sedative tablets, often with alcohol, and is found drowsy but
  rousable, with slurred speech, unsteady gait and poor recall. Vital signs are near normal, the pupils are normal in
  size and reactive, and tone and reflexes are reduced. Barbiturates or mixed ingestion bring slow breathing,
  hypotension, hypothermia and coma. Naloxone has no effect and glucose is normal.
per_100k: 20
age: {newborn: 0, infant: 0.03, child: 0.15, teen: 0.6, young: 1, middle: 0.9, old: 0.5}
female_share: 0.6
course: [hours]
findings:
  sedative: 0.78
  benzodiazepine: 0.65
  barbiturate: 0.08
  overdose: 0.7
  suicide_attempt: 0.4
  anxiety_disorder: 0.4
  known_depression: 0.3
  insomnia: 0.2
  recent_alcohol_intake: 0.25
  confusion: 0.85
  reduced_consciousness: 0.65
  dysarthria: 0.55
  ataxia: 0.5
  hyporeflexia: 0.3
  hypotonia: 0.15
  nystagmus: 0.15
  bradypnoea: 0.25
  hypotension: 0.15
  amnesia: 0.12
  miosis: 0.05
  mydriasis: 0.03
  fever: 0.01
  tachycardia: 0.08
  coma: 0.2
  anterograde_amnesia: 0.3
  hypothermia: 0.1
settled_by: [Clinical diagnosis, "Glucose, paracetamol level and drug screen"]
treatments: [supportive, observation]
