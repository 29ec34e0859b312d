# Model-written; not reviewed by a clinician.
name: Milk-alkali syndrome
synonyms: [Calcium-alkali syndrome, Burnett syndrome]
icd10cm: E83.52
urgency: urgent
department: nephrology
is_a: hypercalcaemia
summary: >-
  A patient taking large amounts of calcium carbonate for heartburn or osteoporosis, often with vitamin D or a thiazide,
  develops nausea, vomiting, constipation, polyuria, thirst, weakness and confusion. Tests show the triad of
  hypercalcemia, metabolic alkalosis and acute kidney injury, with suppressed parathyroid hormone and normal or low
  phosphate and magnesium.
per_100k: 1.5
age: {newborn: 0, infant: 0, child: 0, teen: 0.02, young: 0.25, middle: 0.8, old: 1}
female_share: 0.68
course: [days, weeks]
findings:
  calcium_supplement: 0.75
  antacid: 0.55
  heartburn: 0.4
  osteoporosis: 0.3
  thiazide: 0.2
  vitamin_d_supplement: 0.25
  hypercalcaemia: 0.98
  raised_bicarbonate: 0.8
  metabolic_alkalosis: 0.55
  raised_creatinine: 0.8
  low_pth: 0.6
  nausea: 0.55
  vomiting: 0.4
  constipation: 0.45
  polyuria: 0.4
  polydipsia: 0.3
  confusion: 0.35
  fatigue: 0.5
  raised_pth: 0.01
settled_by: ["Calcium, bicarbonate and creatinine", PTH]
treatments: [supportive]
