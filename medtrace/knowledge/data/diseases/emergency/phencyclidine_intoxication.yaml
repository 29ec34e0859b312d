# Model-written; not reviewed by a clinician.
name: Phencyclidine intoxication
synonyms: [PCP intoxication, Phencyclidine toxicity, Angel dust intoxication, Phencyclidine overdose]
icd10cm: F16.929
urgency: emergency
department: emergency
implies: phencyclidine_use
summary: >-
  A young man is brought by police after violent, bizarre and unpredictable behavior, needing several people to restrain
  him and seeming not to feel pain. He alternates between agitation and a blank stare, with hallucinations and
  disorientation. There is vertical, horizontal or rotary nystagmus, ataxia, slurred speech, muscle rigidity,
  tachycardia and hypertension. Seizures, fever and a raised creatine kinase can follow.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.5, young: 1, middle: 0.2, old: 0.005}
female_share: 0.25
course: [hours]
findings:
  aggression: 0.88
  nystagmus: 0.88
  central_nystagmus: 0.55
  agitation: 0.82
  tachycardia: 0.8
  raised_blood_pressure: 0.8
  insensitivity_to_pain: 0.35
  brought_by_police: 0.48
  hallucinations: 0.42
  confusion: 0.5
  ataxia: 0.35
  bizarre_behaviour: 0.42
  persecutory_delusions: 0.28
  phencyclidine_use: 0.25
  recreational_drug_use: 0.45
  muscle_rigidity: 0.2
  dysarthria: 0.2
  fever: 0.22
  sweating: 0.25
  raised_ck: 0.2
  seizure: 0.08
settled_by: [Urine toxicology, Creatine kinase and glucose]
treatments: [medication, supportive]
