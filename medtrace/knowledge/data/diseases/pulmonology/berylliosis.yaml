# Model-written; not reviewed by a clinician.
name: Berylliosis
synonyms: [Chronic beryllium disease, Beryllium lung disease]
icd10cm: J63.2
urgency: routine
department: pulmonology
is_a: pneumoconiosis
summary: >-
  A worker in aerospace, nuclear, electronics or metal alloy manufacturing has gradually worsening dyspnea, dry cough,
  fatigue and weight loss, sometimes with skin nodules. Imaging shows upper lobe nodular and reticular opacities with
  hilar lymphadenopathy, and lung function is restrictive. Biopsy shows noncaseating granulomas, and the beryllium
  lymphocyte proliferation test is positive.
per_100k: 0.1
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.35, middle: 1, old: 0.7}
female_share: 0.2
course: [months, years]
findings:
  aerospace_work: 0.85
  metal_work: 0.4
  beryllium_test: 0.88
  noncaseating_granuloma: 0.88
  exertional_dyspnoea: 0.88
  progressive_dyspnoea: 0.6
  dry_cough: 0.7
  fatigue: 0.5
  weight_loss: 0.3
  night_sweats: 0.15
  crackles: 0.42
  hilar_lymphadenopathy: 0.45
  reticular_pattern: 0.55
  multiple_lung_nodules: 0.52
  upper_lobe_disease: 0.42
  restrictive_spirometry: 0.58
  reduced_gas_transfer: 0.7
  skin_nodule: 0.08
  uveitis: 0.01
settled_by: [Beryllium lymphocyte proliferation test, Lung biopsy]
treatments: [medication, lifestyle]
