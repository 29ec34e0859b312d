# Model-written; not reviewed by a clinician.
name: Peripheral neuropathy
synonyms: [Polyneuropathy, Alcoholic neuropathy, Alcoholic polyneuropathy, Chemotherapy-induced peripheral neuropathy,
  Drug-induced neuropathy, Toxic neuropathy, Peripheral polyneuropathy, Sensory neuropathy, Sensorimotor neuropathy,
  Neuropathy]
icd10cm: G62.9
urgency: routine
department: neurology
implies: stocking_glove
summary: >-
  An adult with heavy alcohol use, kidney failure or treatment with vincristine, a taxane, platinum or isoniazid has
  gradual, symmetric numbness, tingling and burning that starts in the toes and spreads to the legs and hands. Sensation
  is reduced in a stocking-glove pattern, ankle reflexes are absent, and there is mild distal weakness and imbalance.
  Nerve conduction shows an axonal pattern.
per_100k: 70
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.01, young: 0.12, middle: 0.65, old: 1}
female_share: 0.46
course: [months, years]
findings:
  stocking_glove: 0.88
  paraesthesia: 0.78
  burning_feet: 0.42
  hand_numbness: 0.38
  proprioception_loss: 0.5
  absent_ankle_reflex: 0.48
  distal_weakness: 0.25
  ataxia: 0.28
  romberg_sign: 0.18
  alcohol_excess: 0.3
  chemotherapy: 0.25
  vinca_taxane: 0.15
  platinum_drug: 0.1
  isoniazid: 0.05
  denervation_emg: 0.2
  diabetes: 0.05
  hyperreflexia: 0.005
  areflexia: 0.25
  autonomic_dysfunction: 0.12
settled_by: [Nerve conduction studies, "Glucose, vitamin B12 and serum electrophoresis"]
treatments: [medication, supportive]
