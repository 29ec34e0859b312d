# Model-written; not reviewed by a clinician.
name: Hypertrophic pyloric stenosis
synonyms: [Pyloric stenosis, Infantile hypertrophic pyloric stenosis, Congenital pyloric stenosis]
icd10cm: Q40.0
urgency: urgent
department: paediatrics
summary: >-
  A firstborn boy aged three to six weeks has worsening projectile, nonbilious vomiting right after every feed and is
  hungry again at once. He is losing weight and dehydrated, with visible gastric peristalsis and a firm olive-shaped
  epigastric mass. Labs show hypochloremic, hypokalemic metabolic alkalosis. Ultrasound shows a thickened, elongated
  pylorus.
per_100k: 3
age: {newborn: 0.8, infant: 1, child: 0.001, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.2
course: [days, weeks]
findings:
  vomiting: 0.99
  projectile_vomiting: 0.8
  nonbilious_vomiting: 0.82
  postprandial_vomiting: 0.78
  hungry_after_vomiting: 0.58
  olive_mass: 0.58
  epigastric_mass: 0.35
  visible_peristalsis: 0.32
  dehydration: 0.58
  sunken_fontanelle: 0.28
  few_wet_nappies: 0.3
  failure_to_thrive: 0.35
  weight_loss: 0.3
  hypochloraemia: 0.55
  hypokalaemia: 0.42
  metabolic_alkalosis: 0.55
  macrolide: 0.08
  thick_pylorus: 0.85
  bilious_vomiting: 0.01
  fever: 0.02
  diarrhoea: 0.02
  spitting_up: 0.2
settled_by: [Pyloric ultrasound, Electrolytes and blood gas]
treatments: [surgery, supportive]
