# Model-written; not reviewed by a clinician.
name: Opioid overdose
synonyms: [Opioid intoxication, Opioid toxicity, Heroin overdose, Opiate overdose, Opioid poisoning, Opiate
  intoxication, Heroin intoxication, Fentanyl overdose, Morphine overdose, Opioid-induced respiratory depression]
icd10cm: T40.2X1A
urgency: emergency
department: emergency
summary: >-
  A person who uses heroin or prescription opioids is found drowsy or unresponsive, with slow, shallow breathing and
  pinpoint pupils. Bowel sounds are reduced, and there may be bradycardia, hypotension, hypothermia, cyanosis and needle
  track marks on the arms. Blood gases show respiratory acidosis with hypoxemia. Naloxone promptly restores breathing
  and alertness. Urine toxicology is positive for opiates.
per_100k: 100
age: {newborn: 0.01, infant: 0.02, child: 0.04, teen: 0.3, young: 1, middle: 0.7, old: 0.25}
female_share: 0.38
course: [hours]
findings:
  reduced_consciousness: 0.9
  coma: 0.45
  miosis: 0.88
  bradypnoea: 0.85
  shallow_breathing: 0.42
  opioid: 0.45
  heroin_use: 0.35
  injection_drug_use: 0.45
  naloxone: 0.35
  hypoxaemia: 0.5
  hypercapnia: 0.35
  respiratory_acidosis: 0.3
  bradycardia: 0.35
  hypotension: 0.35
  reduced_bowel_sounds: 0.32
  cyanosis: 0.22
  hypothermia: 0.2
  hyporeflexia: 0.22
  overdose: 0.25
  dysarthria: 0.15
  mydriasis: 0.01
  agitation: 0.02
settled_by: [Response to naloxone, "Blood gas, glucose and toxicology"]
treatments: [medication, supportive]
