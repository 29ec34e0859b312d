# Model-written; not reviewed by a clinician.
name: Oesophageal spasm
synonyms: [Diffuse oesophageal spasm, Distal oesophageal spasm, Corkscrew oesophagus, Esophageal spasm,
  Diffuse esophageal spasm, Distal esophageal spasm, Corkscrew esophagus]
icd10cm: K22.4
urgency: routine
summary: Intermittent squeezing pain behind the breastbone with difficulty swallowing both solids
  and liquids, sometimes provoked by hot or cold drinks. It is unrelated to exertion and cardiac tests
  are normal.
prevalence: 0.002
age: {child: 0.03, young: 0.55, middle: 1.3, old: 1.3}
sex: {F: 1.15, M: 0.85}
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
settled_by: [Oesophageal manometry, Barium swallow]
