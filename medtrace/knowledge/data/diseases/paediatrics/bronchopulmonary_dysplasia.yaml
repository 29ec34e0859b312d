# Model-written; not reviewed by a clinician.
name: Bronchopulmonary dysplasia
synonyms: [Chronic lung disease of prematurity, Neonatal chronic lung disease, Chronic lung disease of infancy]
icd10cm: P27.1
urgency: urgent
department: paediatrics
summary: >-
  An infant born very prematurely and ventilated for respiratory distress syndrome still needs supplemental oxygen
  beyond 28 days or 36 weeks postmenstrual age. There is persistent tachypnea, retractions, crackles and wheeze with
  poor weight gain. The chest film shows diffuse haziness and coarse streaky densities with cystic areas and
  hyperinflation.
per_100k: 4
age: {newborn: 0.5, infant: 1, child: 0.04, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.42
course: [weeks, months]
findings:
  prematurity: 0.98
  low_birth_weight: 0.78
  ventilated: 0.8
  hypoxaemia: 0.88
  home_oxygen: 0.52
  tachypnoea: 0.85
  respiratory_distress: 0.72
  crackles: 0.48
  wheeze: 0.42
  failure_to_thrive: 0.48
  hyperinflation: 0.58
  interstitial_infiltrates: 0.58
  lung_cysts: 0.38
  dx.neonatal_respiratory_distress_syndrome: 0.68
  hypercapnia: 0.45
  fever: 0.04
  raised_pulmonary_pressure: 0.22
settled_by: [Oxygen need at 36 weeks postmenstrual age, Chest X-ray]
treatments: [supportive, medication]
