# Model-written; not reviewed by a clinician.
name: Copper deficiency
synonyms: [Copper deficiency myelopathy, Acquired copper deficiency, Hypocupremia]
icd10cm: E61.0
urgency: routine
department: neurology
summary: >-
  Years after gastric bypass, or with heavy zinc intake from supplements or denture cream, an adult develops numb feet
  and a spastic, unsteady gait, with loss of vibration and position sense, brisk knee reflexes and a positive Romberg
  sign. There is anemia and neutropenia, sometimes with ring sideroblasts, and pale brittle hair. B12 is normal, while
  copper and ceruloplasmin are low.
per_100k: 0.3
age: {newborn: 0.03, infant: 0.1, child: 0.05, teen: 0.05, young: 0.4, middle: 1, old: 0.8}
female_share: 0.62
course: [months]
findings:
  gastric_surgery: 0.5
  herbal_supplement: 0.2
  dentures: 0.12
  parenteral_nutrition: 0.1
  paraesthesia: 0.7
  ataxia: 0.7
  proprioception_loss: 0.7
  romberg_sign: 0.4
  spasticity: 0.35
  hyperreflexia: 0.4
  fatigue: 0.5
  low_haemoglobin: 0.78
  neutropenia: 0.55
  leucopenia: 0.5
  ring_sideroblasts: 0.15
  low_copper: 0.6
  low_caeruloplasmin: 0.45
  dorsal_column_signal: 0.25
  hypopigmentation: 0.12
  low_b12: 0.04
settled_by: ["Serum copper, caeruloplasmin and zinc"]
treatments: [medication]
