# Model-written; not reviewed by a clinician.
name: Fanconi syndrome
synonyms: [Renal Fanconi syndrome, Proximal renal tubular acidosis, Type 2 renal tubular acidosis,
  Renal tubular acidosis type 2, Type II renal tubular acidosis, Proximal RTA]
icd10cm: E72.09
urgency: routine
department: nephrology
summary: >-
  An infant with cystinosis, or an adult with myeloma or taking tenofovir, ifosfamide or expired tetracycline, has
  polyuria, thirst, weakness and bone pain, with rickets and poor growth in children. There is normal anion gap
  metabolic acidosis with hypokalemia, hypophosphatemia and low uric acid. The urine contains glucose despite a normal
  blood glucose, with amino acids and phosphate, and can be acidified below pH 5.5.
per_100k: 0.4
age: {newborn: 0.1, infant: 1, child: 0.6, teen: 0.25, young: 0.4, middle: 0.5, old: 0.5}
female_share: 0.45
course: [weeks, months]
findings:
  normal_gap_acidosis: 0.88
  metabolic_acidosis: 0.92
  hyperchloraemia: 0.72
  hypokalaemia: 0.72
  hypophosphataemia: 0.85
  glycosuria: 0.88
  aminoaciduria: 0.78
  low_uric_acid: 0.52
  proteinuria: 0.58
  polyuria: 0.58
  polydipsia: 0.52
  muscle_weakness: 0.42
  bone_pain: 0.38
  failure_to_thrive: 0.35
  bowed_legs: 0.22
  tenofovir: 0.17
  plasma_cell_disorder: 0.13
  acidic_urine: 0.35
  raised_alp: 0.42
  hyperglycaemia: 0.03
  nephrocalcinosis: 0.06
settled_by: ["Urine glucose, amino acids and phosphate", Blood gas and electrolytes]
treatments: [medication]
