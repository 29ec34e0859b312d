# Model-written; not reviewed by a clinician.
name: Lumbosacral plexopathy or polyradiculopathy
synonyms: [Lumbosacral plexopathy, Polyradiculopathy, Lumbosacral polyradiculopathy, Diabetic amyotrophy,
  Polyradiculitis]
icd10cm: G54.1
urgency: urgent
department: neurology
summary: >-
  Severe pain in the hip and thigh is followed by weakness and wasting of the leg in several roots, with lost reflexes.
  MRI shows no compression, and EMG shows denervation.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.85, old: 1}
female_share: 0.45
course: [weeks, months]
findings:
  leg_weakness: 0.92
  leg_pain: 0.75
  hyporeflexia: 0.78
  numbness: 0.6
  muscle_atrophy: 0.5
  diabetes: 0.45
  weight_loss: 0.35
  raised_csf_protein: 0.45
  babinski_sign: 0.01
settled_by: [EMG, MRI of the spine and plexus]
treatments: [medication, physiotherapy]
