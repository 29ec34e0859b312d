# Model-written; not reviewed by a clinician.
name: Croup
synonyms: [Laryngotracheobronchitis, Laryngotracheitis, Viral croup]
icd10cm: J05.0
urgency: urgent
summary: A toddler with a cold wakes with a barking cough, a hoarse voice and inspiratory stridor.
  Fever is mild and the child swallows normally.
prevalence: 0.0049
age: {child: 7.0, young: 0.02, middle: 0.005, old: 0.005}
sex: {F: 0.8, M: 1.2}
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
settled_by: [Clinical examination]
