# Model-written; not reviewed by a clinician.
name: Hypersensitivity pneumonitis
synonyms: [Extrinsic allergic alveolitis, Bird fancier's lung, Farmer's lung]
icd10cm: J67.9
urgency: routine
summary: Cough, breathlessness and flu-like episodes follow exposure to birds, mouldy hay or similar
  dusts and ease away from them. CT shows ground-glass change, small nodules and air trapping.
prevalence: 0.00099
age: {child: 0.1, young: 0.7, middle: 1.4, old: 1.1}
sex: {F: 1.05, M: 0.95}
findings:
  dyspnoea: 0.92
  exertional_dyspnoea: 0.72
  progressive_dyspnoea: 0.52
  cough: 0.82
  dry_cough: 0.66
  chronic_cough: 0.42
  fever: 0.35
  chills: 0.25
  malaise: 0.42
  fatigue: 0.52
  myalgia: 0.22
  weight_loss: 0.28
  chest_tightness: 0.32
  wheeze: 0.14
  episodic_symptoms: 0.4
  crackles: 0.74
  velcro_crackles: 0.38
  clubbing: 0.14
  hypoxaemia: 0.42
  tachypnoea: 0.38
  organic_dust_exposure: 0.78
  ground_glass: 0.76
  reticular_pattern: 0.45
  upper_lobe_disease: 0.3
  restrictive_spirometry: 0.64
  reduced_gas_transfer: 0.78
  cxr.infiltration: 0.56
  cxr.fibrosis: 0.34
  cxr.nodule: 0.2
settled_by: [Exposure history and specific IgG, High-resolution chest CT, Bronchoalveolar lavage]
