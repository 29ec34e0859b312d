# Model-written; not reviewed by a clinician.
name: Coal workers' pneumoconiosis
synonyms: [Coal worker's pneumoconiosis, Black lung disease, Coal miner's lung, Coal miner's disease, Caplan syndrome]
icd10cm: J60
urgency: routine
department: pulmonology
is_a: pneumoconiosis
summary: >-
  A retired coal miner has years of exertional dyspnea and chronic cough, sometimes with black sputum. Chest imaging
  shows small rounded opacities in the upper zones, which may coalesce into large fibrotic masses with surrounding
  emphysema. With rheumatoid arthritis, larger peripheral nodules appear. Histology shows black macules of carbon-laden
  macrophages around the respiratory bronchioles.
per_100k: 0.8
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.04, middle: 0.6, old: 1}
female_share: 0.02
course: [months, years]
findings:
  mineral_dust_exposure: 0.98
  coal_exposure: 0.95
  exertional_dyspnoea: 0.88
  progressive_dyspnoea: 0.62
  chronic_cough: 0.7
  productive_cough: 0.5
  black_sputum: 0.22
  multiple_lung_nodules: 0.82
  upper_lobe_disease: 0.72
  coal_macules: 0.7
  cxr.fibrosis: 0.5
  cxr.emphysema: 0.3
  restrictive_spirometry: 0.5
  airflow_obstruction: 0.4
  reduced_gas_transfer: 0.58
  crackles: 0.35
  smoking: 0.6
  dx.rheumatoid_arthritis: 0.07
  eggshell_calcification: 0.04
  pleural_plaque: 0.02
  fever: 0.02
settled_by: [Chest X-ray or CT, Occupational history]
treatments: [supportive, lifestyle]
