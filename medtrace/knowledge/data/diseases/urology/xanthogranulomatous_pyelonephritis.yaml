# Model-written; not reviewed by a clinician.
name: Xanthogranulomatous pyelonephritis
synonyms: [XGP]
icd10cm: N11.8
urgency: urgent
department: urology
summary: >-
  A middle-aged woman with recurrent Proteus infections and stones has weeks of flank pain, fever, malaise and weight
  loss with a palpable flank mass. There is anemia, leukocytosis and pyuria. CT shows one enlarged nonfunctioning kidney
  around a staghorn calculus, with dilated low-density calyces forming a bear paw sign. The kidney contains
  yellow-orange nodules of lipid-laden foamy macrophages.
per_100k: 0.5
age: {newborn: 0, infant: 0.02, child: 0.05, teen: 0.05, young: 0.35, middle: 1, old: 0.8}
female_share: 0.78
course: [weeks, months]
findings:
  flank_pain: 0.78
  fever: 0.62
  weight_loss: 0.42
  malaise: 0.5
  flank_mass: 0.38
  recurrent_uti: 0.68
  staghorn_calculus: 0.68
  bear_paw_sign: 0.78
  enlarged_kidneys: 0.55
  renal_mass: 0.3
  proteus: 0.42
  pyuria: 0.82
  positive_urine_culture: 0.7
  low_haemoglobin: 0.62
  leucocytosis: 0.6
  cva_tenderness: 0.5
  diabetes: 0.25
settled_by: [Contrast CT of the kidneys]
treatments: [surgery, antibiotics]
