# Model-written; not reviewed by a clinician.
name: Struvite stone
synonyms: [Staghorn calculus, Infection stone, Magnesium ammonium phosphate stone, Struvite nephrolithiasis]
icd10cm: N20.0
urgency: urgent
department: urology
is_a: nephrolithiasis
summary: >-
  A woman with recurrent urinary infections, or a patient with a neurogenic bladder or catheter, has dull flank pain,
  fever, dysuria and cloudy ammonia-smelling urine. Urine pH is above 7 with pyuria, hematuria and coffin-lid crystals,
  and culture grows urease-producing Proteus or Klebsiella. Imaging shows a large radiopaque branching staghorn calculus
  filling the renal pelvis and calyces.
per_100k: 8
age: {newborn: 0, infant: 0.02, child: 0.05, teen: 0.08, young: 0.5, middle: 0.9, old: 1}
female_share: 0.7
course: [weeks, months]
findings:
  recurrent_uti: 0.72
  flank_pain: 0.72
  fever: 0.45
  dysuria: 0.42
  cloudy_urine: 0.35
  haematuria: 0.68
  cva_tenderness: 0.52
  alkaline_urine: 0.82
  struvite_crystals: 0.58
  staghorn_calculus: 0.78
  proteus: 0.62
  positive_urine_culture: 0.88
  pyuria: 0.88
  urine_nitrites: 0.58
  urinary_catheter: 0.17
  hydronephrosis: 0.38
  acidic_urine: 0.01
settled_by: [Noncontrast CT, Urine pH and culture]
treatments: [surgery, antibiotics]
