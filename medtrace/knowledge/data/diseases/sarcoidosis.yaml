# Model-written; not reviewed by a clinician.
name: Sarcoidosis
synonyms: [Pulmonary sarcoidosis, Sarcoid, Besnier-Boeck disease]
icd10cm: D86.9
urgency: routine
summary: A young or middle-aged adult has dry cough, breathlessness and fatigue, perhaps with erythema
  nodosum, joint pain or uveitis. Both hila are enlarged and biopsy shows non-caseating granulomas.
prevalence: 0.0025
age: {child: 0.08, young: 1.45, middle: 1.3, old: 0.4}
sex: {F: 1.2, M: 0.8}
findings:
  cough: 0.58
  dry_cough: 0.5
  chronic_cough: 0.38
  dyspnoea: 0.56
  exertional_dyspnoea: 0.45
  progressive_dyspnoea: 0.3
  fatigue: 0.64
  malaise: 0.3
  chest_pain: 0.22
  fever: 0.24
  weight_loss: 0.26
  night_sweats: 0.16
  joint_pain: 0.32
  rash: 0.22
  visual_disturbance: 0.12
  erythema_nodosum: 0.24
  uveitis: 0.18
  lymphadenopathy: 0.26
  crackles: 0.12
  known_sarcoidosis: 0.3
  hilar_lymphadenopathy: 0.84
  noncaseating_granuloma: 0.86
  raised_ace: 0.6
  hypercalcaemia: 0.15
  raised_esr: 0.45
  reticular_pattern: 0.36
  upper_lobe_disease: 0.25
  restrictive_spirometry: 0.32
  reduced_gas_transfer: 0.42
  cxr.nodule: 0.32
  cxr.infiltration: 0.32
  cxr.fibrosis: 0.19
  cxr.mass: 0.09
  cxr.effusion: 0.03
settled_by: [Chest CT, Biopsy of a node or lesion, Serum calcium and ACE]
