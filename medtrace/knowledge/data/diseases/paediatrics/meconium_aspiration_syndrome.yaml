# Model-written; not reviewed by a clinician.
name: Meconium aspiration syndrome
synonyms: [Meconium aspiration, Neonatal aspiration of meconium]
icd10cm: P24.01
urgency: emergency
department: paediatrics
summary: >-
  A term or post-term baby born through green, meconium-stained fluid after fetal distress has low Apgar scores and
  immediate tachypnea, grunting, retractions and cyanosis. The skin, nails and cord are stained and the chest is
  barrel-shaped with coarse crackles. The chest film shows patchy asymmetric opacities with hyperinflation, sometimes
  with pneumothorax.
per_100k: 5
age: {newborn: 1, infant: 0, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.46
course: [hours]
findings:
  meconium_stained: 0.96
  respiratory_distress: 0.95
  tachypnoea: 0.92
  post_term_birth: 0.52
  cyanosis: 0.62
  hypoxaemia: 0.85
  grunting: 0.58
  birth_asphyxia: 0.52
  fetal_distress: 0.45
  crackles: 0.55
  rhonchi: 0.38
  barrel_chest: 0.28
  hyperinflation: 0.62
  bilateral_infiltrates: 0.68
  cxr.pneumothorax: 0.14
  present_from_birth: 0.8
  prematurity: 0.02
settled_by: [Chest X-ray, Blood gas]
treatments: [supportive, antibiotics]
