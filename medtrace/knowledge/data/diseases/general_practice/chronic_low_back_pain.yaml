# Model-written; not reviewed by a clinician.
name: Chronic low back pain
synonyms: [Chronic back pain, Chronic lumbar pain, Chronic lumbago]
icd10cm: M54.50
urgency: routine
department: general_practice
implies: low_back_pain
summary: >-
  For more than three months there is aching in the lower back, worse with bending, lifting or long sitting. There is no
  weakness, numbness, fever, weight loss or change in the bladder. Imaging shows at most wear.
per_100k: 1500
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.55
course: [months, years]
findings:
  low_back_pain: 0.96
  worse_with_activity: 0.55
  paraspinal_tenderness: 0.5
  reduced_spinal_mobility: 0.4
  nsaid: 0.45
  opioid: 0.22
  degenerative_change: 0.4
  obesity: 0.35
  radicular_leg_pain: 0.12
  leg_weakness: 0.02
  fever: 0.01
  weight_loss: 0.01
  saddle_anaesthesia: 0.01
settled_by: [History and examination]
treatments: [physiotherapy, medication, lifestyle]
