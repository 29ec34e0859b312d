# Model-written; not reviewed by a clinician.
name: Smoke inhalation injury
synonyms: [Smoke inhalation, Inhalation injury, Inhalational injury, Airway burn, Thermal airway injury]
icd10cm: T59.811A
urgency: emergency
department: emergency
implies: fire_exposure
summary: >-
  A person rescued from a fire in an enclosed space has cough, hoarseness and shortness of breath, with facial burns,
  singed nasal hair, soot in the mouth and black sputum. The pharynx is red and swollen, and stridor, wheeze and
  hypoxemia progress over hours. The first chest radiograph is often normal; bronchoscopy shows soot and mucosal edema,
  and carboxyhemoglobin may be raised.
per_100k: 5
age: {newborn: 0.05, infant: 0.3, child: 0.5, teen: 0.5, young: 1, middle: 1, old: 0.9}
female_share: 0.38
course: [hours]
findings:
  fire_exposure: 0.96
  airway_soot: 0.75
  black_sputum: 0.3
  burn_wound: 0.5
  cough: 0.65
  dyspnoea: 0.7
  hoarseness: 0.45
  stridor: 0.25
  wheeze: 0.35
  tachypnoea: 0.65
  respiratory_distress: 0.4
  hypoxaemia: 0.45
  tachycardia: 0.65
  pharyngeal_erythema: 0.3
  confusion: 0.25
  raised_carboxyhaemoglobin: 0.3
  fever: 0.03
settled_by: [Laryngoscopy or bronchoscopy, Carboxyhaemoglobin and blood gas]
treatments: [supportive]
