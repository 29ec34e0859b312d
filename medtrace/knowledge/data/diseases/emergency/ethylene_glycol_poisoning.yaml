# Model-written; not reviewed by a clinician.
name: Ethylene glycol poisoning
synonyms: [Antifreeze poisoning, Ethylene glycol toxicity, Ethylene glycol ingestion, Ethylene glycol intoxication,
  Antifreeze ingestion]
icd10cm: T52.8X1A
urgency: emergency
department: emergency
summary: >-
  A heavy drinker, a suicidal adult or a child in a garage swallows antifreeze and appears drunk without smelling of
  alcohol, with vomiting, ataxia and drowsiness. Deep rapid breathing follows, then flank pain, hematuria and oliguria.
  Tests show severe high anion gap metabolic acidosis, an osmolar gap, hypocalcemia and rising creatinine. The urine
  contains envelope-shaped calcium oxalate crystals and may fluoresce.
per_100k: 1.2
age: {newborn: 0, infant: 0.03, child: 0.2, teen: 0.3, young: 0.9, middle: 1, old: 0.3}
female_share: 0.3
course: [hours, days]
findings:
  antifreeze_exposure: 0.45
  alcohol_excess: 0.45
  suicide_attempt: 0.3
  confusion: 0.8
  ataxia: 0.3
  dysarthria: 0.25
  vomiting: 0.55
  tachypnoea: 0.65
  kussmaul_breathing: 0.25
  tachycardia: 0.55
  flank_pain: 0.3
  oliguria: 0.35
  haematuria: 0.3
  severe_metabolic_acidosis: 0.65
  raised_anion_gap: 0.88
  acidaemia: 0.7
  raised_osmolar_gap: 0.5
  raised_serum_osmolality: 0.35
  oxalate_crystals: 0.55
  raised_creatinine: 0.6
  hypocalcaemia: 0.3
  urine_fluorescence: 0.08
  vision_loss: 0.01
settled_by: [Anion and osmolar gaps, Serum ethylene glycol, Urine microscopy]
treatments: [medication, interventional, supportive]
