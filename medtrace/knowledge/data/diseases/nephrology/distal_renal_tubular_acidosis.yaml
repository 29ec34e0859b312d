# Model-written; not reviewed by a clinician.
name: Distal renal tubular acidosis
synonyms: [Type 1 renal tubular acidosis, Renal tubular acidosis type 1, Type I renal tubular acidosis, Distal RTA,
  Classic renal tubular acidosis]
icd10cm: N25.89
urgency: routine
department: nephrology
summary: >-
  A woman with Sjogren syndrome or lupus, a patient on amphotericin or lithium, or an infant with poor growth has muscle
  weakness, polyuria, bone pain and recurrent calcium phosphate stones. Labs show hyperchloremic normal anion gap
  metabolic acidosis with hypokalemia. Urine pH stays above 5.5 despite the acidosis, with a positive urine anion gap
  and hypercalciuria. Imaging shows medullary nephrocalcinosis.
per_100k: 0.6
age: {newborn: 0.2, infant: 0.8, child: 0.5, teen: 0.4, young: 1, middle: 0.8, old: 0.3}
female_share: 0.65
course: [weeks, months]
findings:
  normal_gap_acidosis: 0.93
  metabolic_acidosis: 0.97
  hyperchloraemia: 0.82
  hypokalaemia: 0.85
  alkaline_urine: 0.92
  nephrocalcinosis: 0.52
  urinary_stone: 0.42
  hypercalciuria: 0.52
  muscle_weakness: 0.52
  fatigue: 0.42
  polyuria: 0.3
  flank_pain: 0.25
  failure_to_thrive: 0.22
  dx.sjogren_syndrome: 0.25
  dry_eyes: 0.2
  amphotericin: 0.07
  bone_pain: 0.17
  glycosuria: 0.02
  hyperkalaemia: 0.02
  diarrhoea: 0.03
settled_by: ["Blood gas, electrolytes and urine pH"]
treatments: [medication]
