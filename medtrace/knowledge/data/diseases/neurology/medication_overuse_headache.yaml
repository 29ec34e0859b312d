# Model-written; not reviewed by a clinician.
name: Medication-overuse headache
synonyms: [Rebound headache, Analgesic rebound headache, Analgesic overuse headache]
icd10cm: G44.40
urgency: routine
department: neurology
summary: >-
  A woman with a long history of migraine or tension headache now has a dull headache on most days for more than three
  months, present on waking. She takes analgesics, triptans, caffeine combinations or opioids nearly every day; relief
  is brief and the pain returns as each dose wears off. Nausea, irritability and poor sleep are common. Examination and
  imaging are normal.
per_100k: 80
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.2, young: 0.9, middle: 1, old: 0.25}
female_share: 0.78
course: [months, years]
findings:
  headache: 0.99
  daily_headache: 0.8
  analgesic_overuse: 0.7
  nsaid: 0.55
  paracetamol: 0.5
  triptan: 0.35
  opioid: 0.12
  dx.migraine: 0.6
  bilateral_headache: 0.45
  morning_headache: 0.35
  progressive_headache: 0.35
  nausea: 0.25
  insomnia: 0.25
  irritability: 0.15
  papilloedema: 0.002
  fever: 0.01
settled_by: [Clinical diagnosis from a headache and medication diary]
treatments: [medication, lifestyle]
