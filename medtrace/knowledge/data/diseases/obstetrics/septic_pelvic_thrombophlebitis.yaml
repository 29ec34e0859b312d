# Model-written; not reviewed by a clinician.
name: Septic pelvic thrombophlebitis
synonyms: [Puerperal septic thrombophlebitis, Postpartum ovarian vein thrombosis]
icd10cm: O86.81
urgency: urgent
department: obstetrics
summary: >-
  A woman treated for endometritis after a cesarean delivery still has spiking fevers after several days of
  broad-spectrum antibiotics, although she looks well between spikes. She may have right lower abdominal or flank pain.
  Urine and blood cultures are negative and imaging shows no abscess, but may show a thrombosed ovarian vein.
per_100k: 0.5
age: {newborn: 0, infant: 0, child: 0, teen: 0.15, young: 1, middle: 0.06, old: 0}
female_share: 1
only: {sex: F}
course: [days, weeks]
findings:
  postpartum: 0.95
  fever: 0.98
  fever_despite_antibiotics: 0.85
  antibiotic: 0.8
  previous_caesarean: 0.55
  recent_surgery: 0.5
  dx.postpartum_endometritis: 0.45
  chills: 0.5
  tachycardia: 0.55
  lower_abdominal_pain: 0.5
  rlq_pain: 0.3
  pelvic_pain: 0.35
  uterine_tenderness: 0.25
  leucocytosis: 0.8
  thrombus_anywhere: 0.45
  positive_blood_culture: 0.1
  fluid_collection: 0.03
settled_by: [Contrast CT or MRI of the pelvis]
treatments: [antibiotics, medication]
