# Model-written; not reviewed by a clinician.
name: Neonatal respiratory distress syndrome
synonyms: [Hyaline membrane disease, Respiratory distress syndrome of the newborn, Surfactant deficiency,
  Infant respiratory distress syndrome, NRDS, Respiratory distress syndrome of prematurity]
icd10cm: P22.0
urgency: emergency
department: paediatrics
summary: >-
  A premature baby, or one born to a diabetic mother or by cesarean without labor, develops tachypnea, grunting, nasal
  flaring, retractions and cyanosis within minutes to hours of birth, worsening over two days. Blood gases show
  hypoxemia and respiratory acidosis. The chest film shows low lung volumes with diffuse reticulogranular ground-glass
  opacity and air bronchograms.
per_100k: 20
age: {newborn: 1, infant: 0, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.42
course: [hours]
findings:
  prematurity: 0.92
  respiratory_distress: 0.96
  grunting: 0.8
  tachypnoea: 0.93
  cyanosis: 0.65
  hypoxaemia: 0.88
  present_from_birth: 0.78
  granular_lungs: 0.75
  ground_glass: 0.85
  air_bronchogram: 0.72
  low_birth_weight: 0.62
  maternal_diabetes: 0.22
  born_by_caesarean: 0.35
  reduced_breath_sounds: 0.42
  respiratory_acidosis: 0.52
  hyperinflation: 0.02
  meconium_stained: 0.02
  fever: 0.03
  apnoea: 0.22
settled_by: [Chest X-ray, Blood gas]
treatments: [medication, supportive]
