# Model-written; not reviewed by a clinician.
name: Hookworm infection
synonyms: [Ancylostomiasis, Necator americanus infection, Ancylostoma duodenale infection, Hookworm disease]
icd10cm: B76.9
urgency: routine
department: infectious_diseases
summary: >-
  A child or farm worker who walks barefoot in a tropical region recalls an itchy rash on the feet and a cough, then
  develops fatigue, pallor, breathlessness, pica and vague epigastric pain. There is iron deficiency anemia with
  eosinophilia, low albumin and occult blood in the stool. Microscopy shows thin-shelled oval eggs.
per_100k: 1.5
age: {newborn: 0.02, infant: 0.3, child: 1, teen: 0.6, young: 0.4, middle: 0.3, old: 0.2}
female_share: 0.5
course: [weeks, months]
findings:
  fatigue: 0.78
  pallor: 0.72
  low_haemoglobin: 0.9
  microcytosis: 0.85
  low_ferritin: 0.55
  eosinophilia: 0.8
  abdominal_pain: 0.45
  diarrhoea: 0.28
  barefoot_exposure: 0.52
  tropical_exposure: 0.7
  immigrant: 0.35
  foot_rash: 0.25
  cough: 0.18
  pica: 0.15
  faecal_occult_blood: 0.42
  low_albumin: 0.2
  stool_ova: 0.82
  fever: 0.05
  itching: 0.25
settled_by: [Stool microscopy for ova, Blood count]
treatments: [medication]
