# Model-written; not reviewed by a clinician.
name: Pneumoconiosis
synonyms: [Occupational dust disease of the lung, Mineral dust lung disease]
icd10cm: J64
urgency: routine
summary: Slowly increasing breathlessness and cough after years of work with asbestos, silica or coal
  dust. Imaging shows upper-zone nodules or basal fibrosis with pleural plaques, and lung function
  is restrictive.
prevalence: 0.00099
age: {child: 0.002, young: 0.1, middle: 1.0, old: 2.1}
sex: {F: 0.2, M: 1.8}
findings:
  dyspnoea: 0.88
  exertional_dyspnoea: 0.82
  progressive_dyspnoea: 0.66
  cough: 0.7
  dry_cough: 0.46
  chronic_cough: 0.54
  fatigue: 0.42
  weight_loss: 0.15
  fever: 0.04
  crackles: 0.58
  basal_crackles: 0.4
  velcro_crackles: 0.32
  clubbing: 0.2
  hypoxaemia: 0.33
  mineral_dust_exposure: 0.56
  asbestos_exposure: 0.44
  smoking: 0.6
  pleural_plaque: 0.35
  reticular_pattern: 0.6
  upper_lobe_disease: 0.38
  hilar_lymphadenopathy: 0.24
  honeycombing: 0.17
  restrictive_spirometry: 0.66
  reduced_gas_transfer: 0.7
  cxr.fibrosis: 0.66
  cxr.nodule: 0.48
  cxr.pleural_thickening: 0.34
  cxr.infiltration: 0.32
  cxr.mass: 0.11
settled_by: [Occupational history, High-resolution chest CT, Lung function with gas transfer]
