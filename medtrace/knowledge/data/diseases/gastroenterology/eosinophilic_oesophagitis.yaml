# Model-written; not reviewed by a clinician.
name: Eosinophilic oesophagitis
synonyms: [Eosinophilic esophagitis, EoE, Allergic esophagitis]
icd10cm: K20.0
urgency: routine
department: gastroenterology
summary: >-
  A young man or child with asthma, eczema or food allergy has intermittent difficulty swallowing solids and episodes of
  meat getting stuck, with heartburn that persists despite a proton pump inhibitor. Children vomit or refuse food.
  Endoscopy shows stacked concentric rings, linear furrows and white exudates, and biopsy shows at least 15 eosinophils
  per high-power field.
per_100k: 8
age: {newborn: 0, infant: 0.1, child: 0.5, teen: 0.8, young: 1, middle: 0.5, old: 0.1}
female_share: 0.27
course: [months, years]
findings:
  dysphagia: 0.9
  solid_dysphagia: 0.75
  intermittent_dysphagia: 0.45
  food_impaction: 0.45
  heartburn: 0.35
  chest_pain: 0.25
  vomiting: 0.2
  atopy: 0.6
  known_asthma: 0.4
  ppi: 0.35
  eosinophilia: 0.3
  oesophageal_rings: 0.75
  oesophageal_eosinophils: 0.92
  oesophageal_narrowing: 0.2
  oesophageal_white_plaques: 0.15
  liquid_dysphagia: 0.05
  weight_loss: 0.08
settled_by: [Upper endoscopy with esophageal biopsies]
treatments: [medication, lifestyle]
