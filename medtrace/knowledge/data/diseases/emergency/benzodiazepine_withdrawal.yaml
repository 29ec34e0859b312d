# Model-written; not reviewed by a clinician.
name: Benzodiazepine withdrawal
synonyms: [Sedative-hypnotic withdrawal, Alprazolam withdrawal, Barbiturate withdrawal,
  Benzodiazepine withdrawal syndrome]
icd10cm: F13.239
urgency: emergency
department: emergency
summary: >-
  A few days after running out of or abruptly stopping long-term alprazolam or another sedative taken for anxiety or
  insomnia, a patient has rebound anxiety, sleeplessness, irritability, tremor, sweating and palpitations. Light and
  sound seem too intense. There is tachycardia, hypertension and hyperreflexia, and severe cases have hallucinations,
  confusion or a generalized seizure. There is no history of heavy drinking.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0, teen: 0.08, young: 0.9, middle: 1, old: 0.6}
female_share: 0.58
course: [hours, days]
findings:
  benzodiazepine: 0.75
  drug_withdrawal: 0.6
  anxiety: 0.82
  tremor: 0.72
  insomnia: 0.68
  sweating: 0.58
  tachycardia: 0.68
  raised_blood_pressure: 0.5
  agitation: 0.55
  seizure: 0.35
  anxiety_disorder: 0.5
  irritability: 0.35
  palpitations: 0.3
  hallucinations: 0.2
  confusion: 0.22
  nausea: 0.28
  hyperreflexia: 0.2
  missed_medication: 0.25
  alcohol_excess: 0.05
  derealisation: 0.18
  paraesthesia: 0.22
  nightmares: 0.2
  panic_attacks: 0.28
  phonophobia: 0.2
settled_by: [Medication history, Toxicology and electrolytes]
treatments: [medication, supportive]
