# Model-written; not reviewed by a clinician.
name: Pneumocystis pneumonia
synonyms: [Pneumocystis jirovecii pneumonia, Pneumocystis carinii pneumonia, PJP, Pneumocystosis, Pneumocystis jiroveci
  pneumonia, Pneumocystis, PCP pneumonia]
icd10cm: B59
urgency: urgent
department: infectious_diseases
is_a: pneumonia
summary: >-
  A patient with untreated HIV and a CD4 count below 200, or on steroids or transplant drugs, has weeks of progressive
  exertional dyspnea, dry cough and fever. Oxygen saturation falls with walking although the lungs sound nearly clear,
  and oral thrush is common. LDH is elevated. Imaging shows diffuse bilateral perihilar ground-glass infiltrates. Silver
  stain of lavage fluid shows cup-shaped cysts.
per_100k: 3
age: {newborn: 0.01, infant: 0.2, child: 0.04, teen: 0.05, young: 0.8, middle: 1, old: 0.6}
female_share: 0.3
course: [days, weeks]
findings:
  dyspnoea: 0.9
  exertional_dyspnoea: 0.7
  progressive_dyspnoea: 0.7
  cough: 0.85
  dry_cough: 0.7
  fever: 0.8
  fatigue: 0.62
  weight_loss: 0.42
  night_sweats: 0.25
  chest_pain: 0.2
  tachypnoea: 0.62
  tachycardia: 0.55
  hypoxaemia: 0.75
  crackles: 0.38
  immunosuppression: 0.93
  hiv_infection: 0.58
  chemotherapy: 0.14
  low_cd4_count: 0.62
  lymphopenia: 0.6
  raised_ldh: 0.85
  raised_crp: 0.7
  pneumocystis_detected: 0.85
  ground_glass: 0.85
  reticular_pattern: 0.35
  cxr.infiltration: 0.75
  cxr.pneumonia: 0.52
  cxr.consolidation: 0.22
  cxr.pneumothorax: 0.04
  cxr.effusion: 0.04
  ecg.sinus_tachycardia: 0.42
  bilateral_infiltrates: 0.75
  interstitial_infiltrates: 0.55
  oral_thrush: 0.3
  raised_aa_gradient: 0.75
  long_term_steroids: 0.2
  organ_transplant: 0.1
  lung_cysts: 0.12
  hiv_test: 0.4
  lobar_opacity: 0.04
settled_by: [Induced sputum or bronchoalveolar lavage with stain or PCR, Chest CT, HIV test and CD4 count]
treatments: [antibiotics, medication]
