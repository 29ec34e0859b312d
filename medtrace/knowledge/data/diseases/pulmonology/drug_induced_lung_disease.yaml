# Model-written; not reviewed by a clinician.
name: Drug-induced interstitial lung disease
synonyms: [Drug-induced pulmonary fibrosis, Drug-induced pneumonitis, Amiodarone pulmonary toxicity,
  Amiodarone lung toxicity, Bleomycin lung toxicity, Methotrexate pneumonitis, Checkpoint inhibitor pneumonitis]
icd10cm: J70.4
urgency: urgent
department: pulmonology
is_a: interstitial_lung_disease
summary: >-
  A patient taking amiodarone, bleomycin, methotrexate, nitrofurantoin or a checkpoint inhibitor has weeks to months of
  progressive breathlessness and dry cough, sometimes with low fever. There are fine crackles in both lungs and
  hypoxemia. CT shows ground-glass and reticular opacities, gas transfer is reduced with a restrictive pattern, and
  cultures are negative.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.03, young: 0.15, middle: 0.6, old: 1}
female_share: 0.45
course: [weeks, months]
findings:
  pneumotoxic_drug: 0.85
  amiodarone: 0.3
  bleomycin: 0.14
  methotrexate: 0.18
  nitrofurantoin: 0.1
  checkpoint_inhibitor: 0.14
  dyspnoea: 0.92
  progressive_dyspnoea: 0.65
  dry_cough: 0.7
  crackles: 0.65
  hypoxaemia: 0.55
  fever: 0.25
  fatigue: 0.45
  ground_glass: 0.7
  reticular_pattern: 0.5
  bilateral_infiltrates: 0.6
  cxr.infiltration: 0.55
  cxr.fibrosis: 0.3
  reduced_gas_transfer: 0.8
  restrictive_spirometry: 0.6
  purulent_sputum: 0.03
  clubbing: 0.04
settled_by: [High-resolution chest CT, Lung function with gas transfer, Bronchoalveolar lavage]
treatments: [medication, supportive]
