# Model-written; not reviewed by a clinician.
name: Hydrocarbon poisoning
synonyms: [Hydrocarbon pneumonitis, Hydrocarbon ingestion, Kerosene poisoning, Hydrocarbon aspiration]
icd10cm: T52.0X1A
urgency: emergency
department: emergency
summary: >-
  A toddler drinks lamp oil, kerosene or gasoline stored in a drink bottle, or an adult siphons fuel, and immediately
  chokes, coughs and vomits. Within hours there are tachypnea, retractions, wheeze, crackles, hypoxemia, fever and
  drowsiness, with a petroleum smell on the breath. Chest radiograph shows patchy infiltrates in the lower lobes.
per_100k: 2
age: {newborn: 0, infant: 0.5, child: 1, teen: 0.15, young: 0.1, middle: 0.05, old: 0.03}
female_share: 0.4
course: [hours]
findings:
  solvent_exposure: 0.9
  overdose: 0.35
  cough: 0.8
  choking: 0.45
  vomiting: 0.5
  tachypnoea: 0.65
  respiratory_distress: 0.45
  dyspnoea: 0.4
  wheeze: 0.25
  crackles: 0.35
  hypoxaemia: 0.4
  fever: 0.35
  confusion: 0.25
  cxr.infiltration: 0.55
  leucocytosis: 0.35
settled_by: [Chest radiograph at six hours, Pulse oximetry]
treatments: [supportive, observation]
