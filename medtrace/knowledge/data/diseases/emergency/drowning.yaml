# Model-written; not reviewed by a clinician.
name: Drowning
synonyms: [Near drowning, Nonfatal drowning, Submersion injury]
icd10cm: T75.1XXA
urgency: emergency
department: emergency
implies: submersion
summary: >-
  A toddler or young man is pulled from a pool, bath or lake after submersion, coughing and breathless or unresponsive
  and needing resuscitation. There is cyanosis, frothy sputum, vomiting, crackles, wheeze and often hypothermia. Blood
  gas shows hypoxemia with metabolic and respiratory acidosis, and chest radiograph shows bilateral infiltrates or
  pulmonary edema that may worsen over hours.
per_100k: 3
age: {newborn: 0.03, infant: 0.5, child: 1, teen: 0.6, young: 0.4, middle: 0.2, old: 0.2}
female_share: 0.3
course: [hours]
findings:
  submersion: 0.95
  swimming_pool_exposure: 0.45
  freshwater_exposure: 0.25
  cough: 0.55
  dyspnoea: 0.55
  tachypnoea: 0.55
  hypoxaemia: 0.75
  cyanosis: 0.4
  crackles: 0.55
  frothy_sputum: 0.2
  vomiting: 0.3
  reduced_consciousness: 0.5
  cardiac_arrest: 0.25
  hypothermia: 0.35
  metabolic_acidosis: 0.4
  bilateral_infiltrates: 0.4
  cxr.edema: 0.35
  fever: 0.04
settled_by: [Blood gas, Chest radiograph]
treatments: [supportive]
