# Model-written; not reviewed by a clinician.
name: Primary ciliary dyskinesia
synonyms: [Kartagener syndrome, Immotile cilia syndrome, Kartagener's syndrome]
icd10cm: Q34.8
urgency: routine
department: pulmonology
summary: >-
  A child or young adult has had a daily wet cough, constant nasal discharge, sinusitis and ear infections since
  infancy, often after unexplained newborn respiratory distress. Adults are infertile with immotile sperm. Heart sounds
  may be on the right. Imaging shows bronchiectasis and, in half, situs inversus. Sweat chloride and growth are normal,
  nasal nitric oxide is low, and cilia lack dynein arms.
per_100k: 0.2
age: {newborn: 0.5, infant: 0.6, child: 1, teen: 0.6, young: 0.35, middle: 0.05, old: 0.005}
female_share: 0.48
course: [years]
findings:
  recurrent_chest_infections: 0.88
  recurrent_sinusitis: 0.8
  recurrent_ear_infections: 0.65
  chronic_cough: 0.88
  productive_cough: 0.88
  nasal_obstruction: 0.72
  purulent_nasal_discharge: 0.5
  dextrocardia: 0.55
  known_bronchiectasis: 0.7
  ciliary_defect: 0.88
  infertility: 0.3
  abnormal_semen_analysis: 0.2
  nasal_polyps: 0.25
  hearing_loss: 0.28
  crackles: 0.52
  wheeze: 0.3
  clubbing: 0.2
  sinus_opacification: 0.6
  raised_sweat_chloride: 0.01
  steatorrhoea: 0.01
  low_igg: 0.01
settled_by: [Nasal nitric oxide, Ciliary biopsy with electron microscopy, Genetic testing]
treatments: [physiotherapy, antibiotics]
