# Model-written; not reviewed by a clinician.
name: Metabolic alkalosis
synonyms: [Contraction alkalosis, Hypochloremic metabolic alkalosis, Chloride-responsive metabolic alkalosis]
icd10cm: E87.3
urgency: urgent
department: nephrology
term: metabolic_alkalosis
summary: >-
  After persistent vomiting, nasogastric suction or heavy diuretic use, a patient is weak and lightheaded with cramps,
  tingling and dry mucous membranes, and breathes slowly. The pH and bicarbonate are raised with a compensatory rise in
  carbon dioxide. Chloride and potassium are low. Urine chloride is low after vomiting and high during diuretic use.
per_100k: 6
age: {newborn: 0.1, infant: 0.3, child: 0.1, teen: 0.4, young: 0.7, middle: 0.8, old: 1}
female_share: 0.58
course: [days, weeks]
findings:
  raised_bicarbonate: 0.96
  metabolic_alkalosis: 0.75
  alkalaemia: 0.85
  hypochloraemia: 0.8
  hypokalaemia: 0.75
  hypercapnia: 0.5
  vomiting: 0.55
  diuretic: 0.4
  purging: 0.1
  dehydration: 0.55
  fatigue: 0.5
  muscle_cramps: 0.25
  dizziness: 0.3
  paraesthesia: 0.15
  low_urine_chloride: 0.35
  raised_urea: 0.4
  metabolic_acidosis: 0.01
settled_by: [Blood gas and electrolytes, Urine chloride]
treatments: [supportive, medication]
