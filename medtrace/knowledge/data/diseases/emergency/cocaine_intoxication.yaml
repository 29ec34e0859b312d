# Model-written; not reviewed by a clinician.
name: Cocaine intoxication
synonyms: [Cocaine toxicity, Cocaine overdose, Cocaine poisoning]
icd10cm: F14.929
urgency: emergency
department: emergency
implies: cocaine_use
summary: >-
  A young adult is brought from a party agitated, euphoric or paranoid, talking rapidly and complaining of chest pain,
  palpitations or bugs crawling on the skin. Pupils are dilated and the skin is sweaty, with tachycardia, hypertension
  and fever. The nasal mucosa may be inflamed or the septum perforated. Seizures and ischemic ECG changes can occur.
  Urine is positive for benzoylecgonine.
per_100k: 40
age: {newborn: 0, infant: 0, child: 0.003, teen: 0.2, young: 1, middle: 0.5, old: 0.03}
female_share: 0.3
course: [hours]
findings:
  cocaine_use: 0.65
  mydriasis: 0.78
  tachycardia: 0.9
  raised_blood_pressure: 0.85
  agitation: 0.75
  sweating: 0.62
  chest_pain: 0.4
  persecutory_delusions: 0.35
  palpitations: 0.3
  anxiety: 0.35
  fever: 0.3
  elevated_mood: 0.22
  pressured_speech: 0.22
  tactile_hallucinations: 0.18
  aggression: 0.28
  septal_perforation: 0.15
  party_setting: 0.2
  tremor: 0.2
  seizure: 0.1
  ecg.sinus_tachycardia: 0.45
  brought_by_police: 0.18
  nystagmus: 0.02
  miosis: 0.01
settled_by: [Urine toxicology, "ECG, troponin and creatine kinase"]
treatments: [medication, supportive]
