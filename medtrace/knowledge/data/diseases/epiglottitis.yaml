# Model-written; not reviewed by a clinician.
name: Epiglottitis
synonyms: [Acute epiglottitis, Supraglottitis]
icd10cm: J05.10
urgency: emergency
summary: Rapidly worsening sore throat and fever with painful swallowing, drooling and a muffled voice.
  The patient sits forward and may have stridor, with little cough.
prevalence: 0.00069
age: {child: 1.4, young: 1.0, middle: 1.1, old: 0.6}
sex: {F: 0.75, M: 1.25}
findings:
  sore_throat: 0.9
  odynophagia: 0.8
  dysphagia: 0.74
  fever: 0.76
  drooling: 0.52
  muffled_voice: 0.55
  hoarseness: 0.28
  stridor: 0.42
  dyspnoea: 0.52
  cough: 0.14
  anxiety: 0.22
  sudden_onset: 0.35
  respiratory_distress: 0.45
  tachypnoea: 0.45
  tachycardia: 0.6
  hypoxaemia: 0.17
  lymphadenopathy: 0.3
  unvaccinated: 0.2
  leucocytosis: 0.78
  raised_crp: 0.85
  thumb_sign: 0.82
settled_by: [Laryngoscopy with airway support at hand, Lateral neck X-ray]
