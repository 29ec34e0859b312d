# Model-written; not reviewed by a clinician.
name: Croup
synonyms: [Laryngotracheobronchitis, Laryngotracheitis, Viral croup, Acute laryngotracheobronchitis, Spasmodic croup]
icd10cm: J05.0
urgency: urgent
department: paediatrics
summary: >-
  A child of six months to three years has a day or two of runny nose and low-grade fever, then wakes at night with a
  barking, seal-like cough, hoarse voice and inspiratory stridor that worsens with crying. There may be retractions, but
  the child swallows normally and does not look toxic. Neck x-ray shows subglottic narrowing, the steeple sign.
per_100k: 250
age: {newborn: 0.01, infant: 1, child: 0.6, teen: 0.01, young: 0.001, middle: 0, old: 0}
female_share: 0.4
course: [hours, days]
findings:
  cough: 0.96
  barking_cough: 0.92
  nocturnal_cough: 0.45
  stridor: 0.68
  hoarseness: 0.66
  coryza: 0.68
  fever: 0.58
  dyspnoea: 0.46
  sore_throat: 0.18
  poor_feeding: 0.17
  respiratory_distress: 0.42
  tachypnoea: 0.42
  tachycardia: 0.35
  drooling: 0.015
  recent_viral_illness: 0.48
  sick_contact: 0.32
  steeple_sign: 0.5
  cxr.consolidation: 0.01
  nasal_obstruction: 0.35
  toxic_appearance: 0.02
  tripod_posture: 0.01
  high_fever: 0.08
  agitation: 0.18
  cyanosis: 0.02
settled_by: [Clinical diagnosis]
treatments: [medication, supportive]
