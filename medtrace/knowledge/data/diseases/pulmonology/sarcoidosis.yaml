# Model-written; not reviewed by a clinician.
name: Sarcoidosis
synonyms: [Pulmonary sarcoidosis, Sarcoid, Besnier-Boeck disease, Lofgren syndrome]
icd10cm: D86.9
urgency: routine
department: pulmonology
term: known_sarcoidosis
summary: >-
  A young or middle-aged adult, often a Black woman, has dry cough, dyspnea and fatigue, with tender red shin nodules,
  ankle arthritis, uveitis or violaceous facial plaques. Calcium, urinary calcium and angiotensin-converting enzyme are
  elevated. Chest x-ray shows bilateral hilar lymphadenopathy with reticular opacities. Lavage has a high CD4 to CD8
  ratio, and biopsy shows noncaseating granulomas with negative cultures.
per_100k: 10
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.1, young: 1, middle: 0.9, old: 0.35}
female_share: 0.57
course: [weeks, months]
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
  african_ancestry: 0.4
  hypercalciuria: 0.3
  raised_vitamin_d: 0.2
  low_pth: 0.12
  skin_plaques: 0.12
  parotid_swelling: 0.05
  facial_weakness: 0.04
  ankle_pain: 0.15
  raised_alp: 0.15
  interstitial_infiltrates: 0.3
  positive_tuberculosis_test: 0.01
  splenomegaly: 0.08
  hepatomegaly: 0.1
  papules: 0.12
  high_grade_av_block: 0.03
  blurred_vision: 0.12
settled_by: [Biopsy of a node or lung, Chest X-ray or CT, Calcium and ACE]
treatments: [medication, observation]
