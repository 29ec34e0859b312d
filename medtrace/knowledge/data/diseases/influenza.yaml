# Model-written; not reviewed by a clinician.
name: Influenza
synonyms: [Flu, Seasonal influenza, Influenza A, Influenza B]
icd10cm: J11.1
urgency: routine
summary: Abrupt high fever, chills, aching muscles, headache and dry cough in the winter, often after
  contact with others who are ill. Prostration is marked but the chest is usually clear.
prevalence: 0.024
age: {child: 1.5, young: 1.2, middle: 0.85, old: 0.65}
sex: {F: 1.0, M: 1.0}
findings:
  fever: 0.88
  chills: 0.68
  myalgia: 0.72
  headache: 0.64
  fatigue: 0.76
  malaise: 0.72
  cough: 0.88
  dry_cough: 0.62
  sore_throat: 0.56
  coryza: 0.6
  appetite_loss: 0.45
  sweating: 0.26
  sudden_onset: 0.48
  joint_pain: 0.22
  nausea: 0.19
  vomiting: 0.13
  diarrhoea: 0.1
  dyspnoea: 0.19
  chest_pain: 0.12
  tachycardia: 0.38
  hypoxaemia: 0.07
  pharyngeal_erythema: 0.35
  sick_contact: 0.48
  unvaccinated: 0.1
  positive_influenza_test: 0.86
  lymphopenia: 0.3
  raised_crp: 0.45
  cxr.infiltration: 0.1
  cxr.effusion: 0.02
settled_by: [Influenza PCR or antigen test]
