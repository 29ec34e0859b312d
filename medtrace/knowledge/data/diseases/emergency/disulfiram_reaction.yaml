# Model-written; not reviewed by a clinician.
name: Disulfiram-like reaction
synonyms: [Disulfiram reaction, Disulfiram-ethanol reaction, Acetaldehyde syndrome]
icd10cm: T50.6X5A
urgency: urgent
department: emergency
summary: >-
  Minutes after drinking alcohol, a patient taking disulfiram, metronidazole or certain cephalosporins or sulfonylureas
  develops intense flushing of the face and chest, throbbing headache, nausea, vomiting, sweating and palpitations.
  There is tachycardia and sometimes hypotension, dizziness and breathlessness, without hives or wheeze. Symptoms fade
  over several hours.
per_100k: 1
age: {newborn: 0, infant: 0, child: 0, teen: 0.1, young: 1, middle: 0.9, old: 0.2}
female_share: 0.5
course: [hours]
findings:
  recent_alcohol_intake: 0.8
  metronidazole: 0.45
  disulfiram: 0.35
  cephalosporin: 0.05
  alcohol_excess: 0.35
  party_setting: 0.2
  flushing: 0.9
  nausea: 0.85
  vomiting: 0.7
  headache: 0.55
  palpitations: 0.5
  tachycardia: 0.75
  sweating: 0.4
  hypotension: 0.25
  dizziness: 0.3
  abdominal_pain: 0.25
  urticaria: 0.02
  fever: 0.02
settled_by: [Clinical diagnosis]
treatments: [supportive]
