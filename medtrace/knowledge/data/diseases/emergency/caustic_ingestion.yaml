# Model-written; not reviewed by a clinician.
name: Caustic ingestion
synonyms: [Corrosive ingestion, Caustic esophageal injury, Corrosive esophagitis, Alkali ingestion, Lye ingestion,
  Caustic esophagitis]
icd10cm: T54.91XA
urgency: emergency
department: emergency
summary: >-
  A toddler, or an adult attempting suicide, swallows drain or oven cleaner and at once has severe mouth, throat and
  chest pain with drooling, painful swallowing, refusal to drink and vomiting, sometimes of blood. The lips, tongue and
  pharynx are red, swollen or covered with white burns and ulcers. Hoarseness and stridor signal airway injury.
  Endoscopy shows esophageal erythema, ulceration or necrosis.
per_100k: 4
age: {newborn: 0, infant: 0.4, child: 1, teen: 0.25, young: 0.3, middle: 0.2, old: 0.1}
female_share: 0.45
course: [hours]
findings:
  caustic_exposure: 0.88
  overdose: 0.3
  suicide_attempt: 0.25
  oral_burns: 0.5
  oral_ulcers: 0.35
  mouth_pain: 0.45
  drooling: 0.6
  odynophagia: 0.55
  dysphagia: 0.55
  vomiting: 0.5
  haematemesis: 0.15
  chest_pain: 0.3
  abdominal_pain: 0.3
  pharyngeal_erythema: 0.4
  hoarseness: 0.15
  stridor: 0.12
  oesophageal_ulcers: 0.3
  tachycardia: 0.45
settled_by: [Upper endoscopy within 24 hours, Chest radiograph]
treatments: [supportive, surgery]
