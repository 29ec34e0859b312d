# Model-written; not reviewed by a clinician.
name: Drug overdose
synonyms: [Intentional overdose, Mixed overdose, Polypharmacy overdose, Multidrug overdose, Self-poisoning, Accidental
  ingestion]
icd10cm: T50.901A
urgency: urgent
department: emergency
implies: overdose
summary: >-
  Too many tablets of several or unknown kinds were taken, on purpose or by mistake. There may be drowsiness or
  vomiting, and empty packets are found.
per_100k: 80
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.6, young: 1, middle: 0.7, old: 0.35}
female_share: 0.58
course: [hours]
findings:
  overdose: 0.96
  suicide_attempt: 0.55
  known_depression: 0.45
  reduced_consciousness: 0.45
  vomiting: 0.3
  tachycardia: 0.3
  recent_alcohol_intake: 0.35
  fever: 0.03
settled_by: [Paracetamol and salicylate levels, ECG, Blood gas]
treatments: [supportive, observation, psychotherapy]
