# Model-written; not reviewed by a clinician.
name: Silicosis
synonyms: [Pulmonary silicosis, Silica pneumoconiosis, Chronic silicosis]
icd10cm: J62.8
urgency: routine
department: pulmonology
is_a: pneumoconiosis
summary: >-
  A man who has worked for years in sandblasting, mining, quarrying, foundries or stone cutting has progressive
  exertional dyspnea and cough. Lung function is restrictive or mixed. Imaging shows many small rounded nodules in the
  upper lobes, which may merge into masses, and eggshell calcification of the hilar nodes. Biopsy shows whorled collagen
  nodules with birefringent particles.
per_100k: 1.2
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.25, middle: 0.9, old: 1}
female_share: 0.05
course: [months, years]
findings:
  mineral_dust_exposure: 0.94
  construction_work: 0.3
  metal_work: 0.15
  exertional_dyspnoea: 0.88
  progressive_dyspnoea: 0.65
  chronic_cough: 0.62
  dry_cough: 0.48
  fatigue: 0.42
  weight_loss: 0.2
  crackles: 0.42
  multiple_lung_nodules: 0.85
  upper_lobe_disease: 0.8
  eggshell_calcification: 0.55
  hilar_lymphadenopathy: 0.55
  cxr.fibrosis: 0.55
  restrictive_spirometry: 0.65
  reduced_gas_transfer: 0.62
  known_tuberculosis: 0.1
  smoking: 0.55
  pleural_plaque: 0.02
  fever: 0.05
  airflow_obstruction: 0.28
settled_by: [Chest CT, Occupational history, Tuberculosis screening]
treatments: [supportive, lifestyle]
