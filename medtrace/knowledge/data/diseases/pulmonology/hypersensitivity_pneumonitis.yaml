# Model-written; not reviewed by a clinician.
name: Hypersensitivity pneumonitis
synonyms: [Extrinsic allergic alveolitis, Bird fancier's lung, Farmer's lung]
icd10cm: J67.9
urgency: routine
department: pulmonology
is_a: interstitial_lung_disease
summary: >-
  A farmer, bird keeper or hot tub user has recurrent fever, chills, dry cough and dyspnea hours after exposure,
  improving when away, or gradually progressive breathlessness with weight loss. There are fine crackles and inspiratory
  squeaks. Spirometry is restrictive with low diffusing capacity. CT shows ground-glass centrilobular nodules and mosaic
  attenuation. Lavage is lymphocytic and biopsy shows poorly formed noncaseating granulomas.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.08, young: 0.4, middle: 1, old: 0.9}
female_share: 0.52
course: [days, weeks, months]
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
  bird_exposure: 0.4
  farm_work: 0.3
  symptoms_away_improve: 0.35
  serum_precipitins: 0.65
  mosaic_attenuation: 0.5
  inspiratory_squeaks: 0.2
  noncaseating_granuloma: 0.45
  multiple_lung_nodules: 0.3
  eosinophilia: 0.03
  interstitial_infiltrates: 0.5
  honeycombing: 0.14
settled_by: [High-resolution chest CT, Bronchoalveolar lavage, Serum precipitins]
treatments: [lifestyle, medication]
