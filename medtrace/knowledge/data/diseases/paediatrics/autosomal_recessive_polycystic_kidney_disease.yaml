# Model-written; not reviewed by a clinician.
name: Autosomal recessive polycystic kidney disease
synonyms: [ARPKD, Infantile polycystic kidney disease]
icd10cm: Q61.19
urgency: urgent
department: paediatrics
summary: >-
  A newborn from a pregnancy with oligohydramnios has respiratory distress from small lungs, a flattened face, clubfeet
  and a distended abdomen with large masses in both flanks. There is severe hypertension and a raised creatinine.
  Ultrasound shows hugely enlarged echogenic kidneys with tiny cysts of the collecting ducts. Survivors develop
  congenital hepatic fibrosis with hepatosplenomegaly and portal hypertension. The parents' kidneys are normal.
per_100k: 0.1
age: {newborn: 1, infant: 0.25, child: 0.03, teen: 0.005, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [days, months]
findings:
  enlarged_kidneys: 0.93
  echogenic_kidneys: 0.8
  flank_mass: 0.72
  abdominal_mass: 0.55
  abdominal_distension: 0.55
  oligohydramnios: 0.62
  respiratory_distress: 0.52
  raised_blood_pressure: 0.62
  raised_creatinine: 0.62
  multiple_renal_cysts: 0.55
  medullary_cysts: 0.35
  hepatomegaly: 0.42
  splenomegaly: 0.22
  flat_face: 0.25
  low_set_ears: 0.25
  equinovarus_foot: 0.2
  consanguinity: 0.2
  hydronephrosis: 0.02
  bridging_fibrosis: 0.6
settled_by: [Renal and liver ultrasound, PKHD1 testing]
treatments: [supportive, medication, interventional]
