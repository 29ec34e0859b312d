# Model-written; not reviewed by a clinician.
name: Bronchiectasis
synonyms: [Bronchiectasis exacerbation, Non-cystic fibrosis bronchiectasis]
icd10cm: J47.9
urgency: routine
department: pulmonology
term: known_bronchiectasis
summary: >-
  A patient with repeated chest infections, past tuberculosis or cystic fibrosis has years of daily cough producing
  large amounts of thick, purulent, sometimes foul or blood-streaked sputum. There are coarse crackles, rhonchi and
  sometimes clubbing. Sputum grows Pseudomonas or Haemophilus and spirometry is obstructive. CT shows dilated,
  thick-walled bronchi that fail to taper, with tram-track and signet-ring signs.
per_100k: 40
age: {newborn: 0, infant: 0.01, child: 0.08, teen: 0.1, young: 0.15, middle: 0.45, old: 1}
female_share: 0.58
course: [months, years]
findings:
  cough: 0.96
  chronic_cough: 0.86
  productive_cough: 0.9
  purulent_sputum: 0.72
  copious_sputum: 0.64
  foul_sputum: 0.17
  haemoptysis: 0.3
  dyspnoea: 0.66
  exertional_dyspnoea: 0.45
  wheeze: 0.32
  fatigue: 0.55
  fever: 0.25
  weight_loss: 0.15
  chest_pain: 0.19
  crackles: 0.68
  basal_crackles: 0.38
  rhonchi: 0.42
  clubbing: 0.14
  hypoxaemia: 0.22
  recurrent_chest_infections: 0.65
  known_bronchiectasis: 0.72
  cystic_fibrosis: 0.12
  known_tuberculosis: 0.1
  known_copd: 0.15
  raised_crp: 0.5
  airflow_obstruction: 0.55
  hyperinflation: 0.25
  cxr.infiltration: 0.34
  cxr.atelectasis: 0.24
  cxr.fibrosis: 0.17
  cxr.consolidation: 0.12
  pseudomonas: 0.25
  mucus_plugs: 0.2
  halitosis: 0.12
  recurrent_sinusitis: 0.2
settled_by: [High-resolution chest CT, Sputum culture]
treatments: [physiotherapy, antibiotics, medication]
