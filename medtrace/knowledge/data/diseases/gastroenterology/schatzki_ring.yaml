# Model-written; not reviewed by a clinician.
name: Schatzki ring
synonyms: [Lower esophageal ring, Esophageal ring]
icd10cm: K22.2
urgency: routine
department: gastroenterology
implies: lower_oesophageal_ring
summary: >-
  A middle-aged adult has years of intermittent, nonprogressive difficulty swallowing solids, typically steak or bread
  eaten in a hurry, with occasional food impaction and normal swallowing in between. Liquids pass easily and weight is
  stable. Barium swallow shows a thin circumferential mucosal ring at the squamocolumnar junction, usually above a small
  hiatal hernia.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.45
course: [months, years]
findings:
  dysphagia: 0.96
  solid_dysphagia: 0.85
  intermittent_dysphagia: 0.75
  food_impaction: 0.45
  episodic_symptoms: 0.45
  known_reflux: 0.4
  heartburn: 0.3
  cxr.hernia: 0.55
  lower_oesophageal_ring: 0.92
  liquid_dysphagia: 0.02
  weight_loss: 0.02
  progressive_dysphagia: 0.05
settled_by: [Barium swallow, Upper endoscopy]
treatments: [interventional, medication]
