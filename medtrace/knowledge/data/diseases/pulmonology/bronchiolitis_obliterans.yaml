# Model-written; not reviewed by a clinician.
name: Bronchiolitis obliterans
synonyms: [Obliterative bronchiolitis, Constrictive bronchiolitis, Bronchiolitis obliterans syndrome, Popcorn lung]
icd10cm: J44.81
urgency: routine
department: pulmonology
summary: >-
  Months to years after a lung or stem cell transplant, toxic fume inhalation or severe adenovirus infection, a patient
  has progressive exertional dyspnea and dry cough without fever. There are wheezes and inspiratory squeaks. FEV1 falls
  steadily and does not respond to bronchodilators. X-ray is clear or hyperinflated, CT shows mosaic air trapping, and
  biopsy shows scarred, obliterated small airways.
per_100k: 0.7
age: {newborn: 0, infant: 0.1, child: 0.3, teen: 0.3, young: 0.7, middle: 1, old: 0.6}
female_share: 0.5
course: [months]
findings:
  organ_transplant: 0.52
  stem_cell_transplant: 0.25
  immunosuppression: 0.7
  exertional_dyspnoea: 0.92
  progressive_dyspnoea: 0.78
  dry_cough: 0.7
  wheeze: 0.42
  inspiratory_squeaks: 0.35
  crackles: 0.3
  airflow_obstruction: 0.95
  mosaic_attenuation: 0.82
  hyperinflation: 0.6
  known_bronchiectasis: 0.28
  hypoxaemia: 0.35
  fatigue: 0.4
  reversible_obstruction: 0.04
  fever: 0.05
  cxr.consolidation: 0.03
settled_by: [Spirometry, Expiratory high-resolution CT]
treatments: [medication, supportive, surgery]
