# Model-written; not reviewed by a clinician.
name: Acute diverticulitis
synonyms: [Diverticulitis, Sigmoid diverticulitis, Colonic diverticulitis, Diverticular abscess]
icd10cm: K57.32
urgency: urgent
department: general_surgery
summary: >-
  An older, often overweight adult with chronic constipation and a low-fiber diet has a few days of steady left lower
  quadrant pain with fever, nausea and a change in bowel habit, sometimes with urinary symptoms. There is left lower
  quadrant tenderness with local guarding and leukocytosis. CT shows sigmoid diverticula with wall thickening and
  pericolic fat stranding.
per_100k: 130
age: {newborn: 0, infant: 0, child: 0, teen: 0.002, young: 0.12, middle: 0.7, old: 1}
female_share: 0.53
course: [days]
findings:
  llq_pain: 0.85
  llq_tenderness: 0.85
  fever: 0.68
  nausea: 0.45
  vomiting: 0.22
  constipation: 0.48
  diarrhoea: 0.22
  appetite_loss: 0.3
  guarding: 0.35
  rebound_tenderness: 0.2
  abdominal_mass: 0.1
  dysuria: 0.1
  pneumaturia: 0.03
  low_fibre_diet: 0.22
  obesity: 0.35
  dx.diverticulosis: 0.25
  leucocytosis: 0.78
  raised_crp: 0.75
  diverticula: 0.8
  pericolic_stranding: 0.75
  colonic_wall_thickening: 0.6
  rectal_bleeding: 0.06
settled_by: [Abdominal CT with contrast]
treatments: [antibiotics, supportive, surgery]
