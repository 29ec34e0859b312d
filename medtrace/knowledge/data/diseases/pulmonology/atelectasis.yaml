# Model-written; not reviewed by a clinician.
name: Atelectasis
synonyms: [Postoperative atelectasis, Obstructive atelectasis, Pulmonary atelectasis, Resorption atelectasis]
icd10cm: J98.11
urgency: routine
department: pulmonology
term: cxr.atelectasis
summary: >-
  One to three days after abdominal or chest surgery, a patient with pain, shallow breathing and a weak cough has mild
  dyspnea, tachypnea, hypoxemia and sometimes low-grade fever. Breath sounds are decreased with dullness at the lung
  bases. X-ray shows linear or lobar opacity with volume loss and a raised diaphragm; with a mucus plug, the trachea
  shifts toward the collapsed side.
per_100k: 80
age: {newborn: 0.1, infant: 0.1, child: 0.1, teen: 0.1, young: 0.25, middle: 0.6, old: 1}
female_share: 0.48
course: [hours, days]
findings:
  cxr.atelectasis: 0.96
  recent_surgery: 0.75
  abdominal_surgery: 0.42
  general_anaesthetic: 0.45
  in_hospital_onset: 0.6
  dyspnoea: 0.58
  tachypnoea: 0.55
  hypoxaemia: 0.65
  shallow_breathing: 0.45
  reduced_breath_sounds: 0.78
  dullness_to_percussion: 0.4
  basal_crackles: 0.35
  fever: 0.3
  cough: 0.3
  raised_hemidiaphragm: 0.35
  tracheal_deviation: 0.15
  mucus_plugs: 0.15
  smoking: 0.45
  obesity: 0.35
  opioid: 0.35
  raised_aa_gradient: 0.5
  purulent_sputum: 0.05
  high_fever: 0.02
  hyperresonance: 0.01
settled_by: [Chest X-ray]
treatments: [physiotherapy, supportive]
