# Model-written; not reviewed by a clinician.
name: Foreign body aspiration
synonyms: [Inhaled foreign body, Airway foreign body, Aspirated foreign body]
icd10cm: T17.908A
urgency: emergency
summary: Sudden choking and coughing while eating or playing, usually in a toddler. Wheeze or reduced
  breath sounds are confined to one side, with air trapping or collapse on the X-ray.
prevalence: 0.0014
age: {child: 4.5, young: 0.25, middle: 0.25, old: 0.6}
sex: {F: 0.8, M: 1.2}
findings:
  choking: 0.75
  small_object_exposure: 0.58
  aspiration_risk: 0.25
  sudden_onset: 0.74
  cough: 0.82
  paroxysmal_cough: 0.28
  dyspnoea: 0.58
  sudden_dyspnoea: 0.42
  wheeze: 0.52
  stridor: 0.19
  drooling: 0.08
  fever: 0.14
  reduced_breath_sounds: 0.56
  hyperresonance: 0.13
  respiratory_distress: 0.38
  tachypnoea: 0.48
  tachycardia: 0.36
  hypoxaemia: 0.28
  cyanosis: 0.16
  hyperinflation: 0.48
  cxr.atelectasis: 0.26
  cxr.consolidation: 0.11
  cxr.emphysema: 0.16
settled_by: [Bronchoscopy, Inspiratory and expiratory chest X-ray]
