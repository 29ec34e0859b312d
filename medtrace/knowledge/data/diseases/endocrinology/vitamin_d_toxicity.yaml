# Model-written; not reviewed by a clinician.
name: Vitamin D toxicity
synonyms: [Hypervitaminosis D, Vitamin D intoxication, Vitamin D overdose]
icd10cm: E67.3
urgency: urgent
department: endocrinology
summary: >-
  After months of very high doses of vitamin D or other supplements, a patient has anorexia, nausea, vomiting,
  constipation, thirst, polyuria, weakness and confusion, sometimes with kidney stones. Calcium and phosphate are both
  raised, with hypercalciuria, rising creatinine and suppressed parathyroid hormone. The 25-hydroxyvitamin D level is
  very high.
per_100k: 0.6
age: {newborn: 0.05, infant: 0.4, child: 0.3, teen: 0.2, young: 0.5, middle: 0.9, old: 1}
female_share: 0.62
course: [weeks, months]
findings:
  vitamin_d_supplement: 0.65
  vitamin_excess: 0.5
  hypercalcaemia: 0.96
  hyperphosphataemia: 0.45
  raised_vitamin_d: 0.7
  low_pth: 0.7
  hypercalciuria: 0.35
  raised_creatinine: 0.5
  nausea: 0.5
  vomiting: 0.35
  constipation: 0.5
  polyuria: 0.5
  polydipsia: 0.45
  fatigue: 0.55
  confusion: 0.35
  abdominal_pain: 0.3
  nephrocalcinosis: 0.12
  raised_pth: 0.01
settled_by: ["25-hydroxyvitamin D", Calcium and PTH]
treatments: [supportive, medication]
