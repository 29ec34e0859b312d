# Model-written; not reviewed by a clinician.
name: Oesophageal rupture
synonyms: [Esophageal rupture, Boerhaave syndrome, Boerhaave's syndrome, Oesophageal perforation,
  Esophageal perforation, Spontaneous oesophageal rupture, Spontaneous esophageal rupture]
icd10cm: K22.3
urgency: emergency
department: cardiothoracic_surgery
summary: >-
  After forceful vomiting following heavy drinking or a large meal, or after endoscopy, a patient has sudden severe
  retrosternal and epigastric pain with painful swallowing and dyspnea. There is fever, tachycardia, crepitus in the
  neck and a crunching sound over the heart. Imaging shows pneumomediastinum and a left pleural effusion rich in
  amylase. A water-soluble swallow shows contrast leaking from the esophagus.
per_100k: 1.5
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.05, young: 0.4, middle: 1, old: 0.9}
female_share: 0.25
course: [hours]
findings:
  chest_pain: 0.86
  central_chest_pain: 0.58
  sudden_chest_pain: 0.58
  sudden_onset: 0.7
  pleuritic_chest_pain: 0.28
  radiation_to_back: 0.3
  epigastric_pain: 0.42
  vomiting: 0.76
  retching: 0.62
  haematemesis: 0.13
  odynophagia: 0.32
  dysphagia: 0.24
  dyspnoea: 0.56
  fever: 0.42
  sweating: 0.3
  tachycardia: 0.74
  tachypnoea: 0.6
  hypotension: 0.25
  subcutaneous_emphysema: 0.42
  reduced_breath_sounds: 0.36
  abdominal_tenderness: 0.32
  alcohol_excess: 0.38
  recent_endoscopy: 0.25
  leucocytosis: 0.72
  mediastinal_air: 0.68
  contrast_leak: 0.82
  widened_mediastinum: 0.2
  cxr.effusion: 0.58
  cxr.pneumothorax: 0.2
  cxr.atelectasis: 0.25
  ecg.sinus_tachycardia: 0.6
  abdominal_pain: 0.5
  recent_alcohol_intake: 0.3
  toxic_appearance: 0.35
  mediastinal_collection: 0.3
  exudative_pleural_fluid: 0.35
settled_by: [Water-soluble contrast oesophagography, Chest CT]
treatments: [surgery, antibiotics, interventional]
