# Model-written; not reviewed by a clinician.
name: Oesophageal foreign body
synonyms: [Esophageal foreign body, Esophageal food bolus impaction, Button battery ingestion, Coin ingestion, Button
  battery in oesophagus, Food bolus impaction, Foreign body in esophagus]
icd10cm: T18.108A
urgency: emergency
department: emergency
summary: >-
  A toddler who was playing with coins or batteries, or an adult eating meat or fish, suddenly gags and then drools,
  refuses food and has pain or a stuck feeling on swallowing. Breathing and lung sounds are usually normal. Radiographs
  show a round opaque object face-on in the upper esophagus, with a double ring if it is a button battery.
per_100k: 15
age: {newborn: 0, infant: 0.5, child: 1, teen: 0.1, young: 0.12, middle: 0.15, old: 0.2}
female_share: 0.42
course: [hours]
findings:
  swallowed_object: 0.6
  small_object_exposure: 0.4
  drooling: 0.6
  dysphagia: 0.7
  odynophagia: 0.4
  food_impaction: 0.3
  choking: 0.35
  vomiting: 0.35
  poor_feeding: 0.25
  chest_pain: 0.25
  globus: 0.25
  sudden_onset: 0.6
  radiopaque_oesophageal_object: 0.6
  stridor: 0.05
  fever: 0.03
settled_by: [Neck and chest radiographs, Upper endoscopy]
treatments: [interventional, observation]
