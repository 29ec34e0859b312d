# Model-written; not reviewed by a clinician.
name: Oesophageal rupture
synonyms: [Boerhaave syndrome, Boerhaave's syndrome, Oesophageal perforation, Spontaneous oesophageal rupture,
  Esophageal rupture, Esophageal perforation, Spontaneous esophageal rupture]
icd10cm: K22.3
urgency: emergency
summary: Severe chest or upper abdominal pain starts after forceful vomiting or an endoscopy, and
  the patient quickly becomes septic. Air is found under the skin or in the mediastinum, often with
  a left effusion.
prevalence: 0.00059
age: {child: 0.05, young: 0.6, middle: 1.4, old: 1.1}
sex: {F: 0.45, M: 1.55}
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
settled_by: [CT with water-soluble oral contrast, Contrast swallow]
