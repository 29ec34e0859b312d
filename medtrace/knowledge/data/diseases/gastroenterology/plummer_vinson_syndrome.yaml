# Model-written; not reviewed by a clinician.
name: Plummer-Vinson syndrome
synonyms: [Paterson-Brown-Kelly syndrome, Sideropenic dysphagia]
icd10cm: D50.1
urgency: routine
department: gastroenterology
implies: oesophageal_web
summary: >-
  A middle-aged woman has painless, intermittent difficulty swallowing solids that seem to stick in the throat, together
  with fatigue and pallor. Examination shows a smooth red tongue, cracks at the corners of the mouth and spoon-shaped
  nails. There is microcytic anemia with low ferritin, and barium swallow shows a thin web in the upper esophagus.
per_100k: 0.3
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.7}
female_share: 0.9
course: [months, years]
findings:
  dysphagia: 0.96
  solid_dysphagia: 0.75
  fatigue: 0.7
  pallor: 0.65
  glossitis: 0.6
  angular_cheilitis: 0.45
  koilonychia: 0.5
  low_haemoglobin: 0.92
  microcytosis: 0.88
  low_ferritin: 0.8
  raised_tibc: 0.45
  oesophageal_web: 0.85
  pica: 0.12
  heavy_periods: 0.2
  liquid_dysphagia: 0.03
settled_by: [Barium swallow, Blood count and iron studies]
treatments: [medication, interventional]
