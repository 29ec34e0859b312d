# Model-written; not reviewed by a clinician.
name: Cystic fibrosis
synonyms: [Mucoviscidosis, Cystic fibrosis of the pancreas, Cystic fibrosis lung disease]
icd10cm: E84.9
urgency: urgent
department: pulmonology
term: cystic_fibrosis
summary: >-
  A white child has recurrent chest and sinus infections, a chronic productive cough, bulky greasy foul stools and poor
  weight gain despite a good appetite, sometimes after meconium ileus. There is clubbing, crackles and nasal polyps; men
  are infertile. Sputum grows Staphylococcus aureus or Pseudomonas. CT shows upper lobe bronchiectasis. Fecal elastase
  is low and sweat chloride exceeds 60 mmol/L.
per_100k: 1.5
age: {newborn: 0.8, infant: 1, child: 0.6, teen: 0.3, young: 0.12, middle: 0.01, old: 0.001}
female_share: 0.48
course: [months, years]
findings:
  recurrent_chest_infections: 0.82
  chronic_cough: 0.78
  productive_cough: 0.72
  purulent_sputum: 0.5
  failure_to_thrive: 0.65
  underweight: 0.5
  steatorrhoea: 0.62
  foul_stool: 0.45
  chronic_diarrhoea: 0.35
  delayed_meconium: 0.17
  raised_sweat_chloride: 0.95
  salty_skin: 0.5
  recurrent_sinusitis: 0.42
  nasal_polyps: 0.25
  clubbing: 0.42
  crackles: 0.48
  wheeze: 0.38
  dyspnoea: 0.42
  haemoptysis: 0.12
  pseudomonas: 0.45
  staph_aureus: 0.38
  known_bronchiectasis: 0.55
  hyperinflation: 0.42
  airflow_obstruction: 0.58
  low_faecal_elastase: 0.72
  infertility: 0.12
  prolapsing_anal_mass: 0.05
  low_vitamin_d: 0.35
  northern_european_ancestry: 0.35
  family_similar_illness: 0.2
  abnormal_newborn_screen: 0.25
  dextrocardia: 0.002
  malnutrition: 0.3
settled_by: [Sweat chloride test, CFTR genotyping]
treatments: [medication, physiotherapy, antibiotics, supportive]
