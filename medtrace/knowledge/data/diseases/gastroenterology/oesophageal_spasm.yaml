# Model-written; not reviewed by a clinician.
name: Oesophageal spasm
synonyms: [Esophageal spasm, Diffuse oesophageal spasm, Diffuse esophageal spasm, Distal oesophageal spasm,
  Distal esophageal spasm, Corkscrew oesophagus, Corkscrew esophagus]
icd10cm: K22.4
urgency: routine
department: gastroenterology
implies: corkscrew_oesophagus
summary: >-
  A middle-aged adult has episodes of squeezing retrosternal pain and intermittent difficulty swallowing both solids and
  liquids, set off by hot or cold drinks or stress and unrelated to exertion. Nitroglycerin may relieve it. Cardiac
  tests and endoscopy are normal. Barium swallow shows a corkscrew esophagus, and manometry shows simultaneous premature
  contractions with normal relaxation of the lower sphincter.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0, teen: 0.03, young: 0.35, middle: 0.9, old: 1}
female_share: 0.57
course: [months]
findings:
  chest_pain: 0.86
  central_chest_pain: 0.7
  pressure_chest_pain: 0.42
  rest_chest_pain: 0.45
  exertional_chest_pain: 0.04
  radiation_to_back: 0.22
  dysphagia: 0.74
  odynophagia: 0.24
  acid_regurgitation: 0.3
  heartburn: 0.34
  worse_after_meals: 0.38
  episodic_symptoms: 0.7
  relieved_by_nitrate: 0.22
  anxiety: 0.16
  dyspnoea: 0.08
  fever: 0.01
  known_reflux: 0.3
  raised_troponin: 0.01
  unobstructed_coronaries: 0.6
  corkscrew_oesophagus: 0.7
  intermittent_dysphagia: 0.6
  liquid_dysphagia: 0.55
  solid_dysphagia: 0.55
  hot_cold_drink_trigger: 0.35
  normal_endoscopy: 0.75
  ecg.normal: 0.8
  failed_les_relaxation: 0.03
  weight_loss: 0.06
settled_by: [Oesophageal manometry, Barium swallow]
treatments: [medication, interventional]
