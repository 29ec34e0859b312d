# Model-written; not reviewed by a clinician.
name: Vitamin B6 deficiency
synonyms: [Pyridoxine deficiency, Isoniazid-induced neuropathy, Isoniazid-induced pyridoxine deficiency]
icd10cm: E53.1
urgency: routine
department: general_practice
summary: >-
  A few months into isoniazid treatment for tuberculosis, or with alcohol dependence, a patient has symmetric tingling,
  burning and numbness of the feet and hands. There may be cracked lips, a sore smooth tongue, seborrheic rash,
  irritability and depression; infants have seizures. Blood may show microcytic anemia with high iron and ring
  sideroblasts, and pyridoxal phosphate is low.
per_100k: 1
age: {newborn: 0.1, infant: 0.15, child: 0.1, teen: 0.2, young: 0.7, middle: 1, old: 0.9}
female_share: 0.48
course: [weeks, months]
findings:
  isoniazid: 0.55
  antituberculous_drug: 0.65
  known_tuberculosis: 0.55
  alcohol_excess: 0.25
  paraesthesia: 0.8
  stocking_glove: 0.55
  numbness: 0.6
  burning_feet: 0.3
  hyporeflexia: 0.3
  angular_cheilitis: 0.3
  glossitis: 0.3
  seborrhoeic_distribution: 0.15
  irritability: 0.2
  seizure: 0.08
  low_haemoglobin: 0.4
  microcytosis: 0.3
  ring_sideroblasts: 0.15
  fatigue: 0.35
  macrocytosis: 0.04
settled_by: [Plasma pyridoxal phosphate]
treatments: [medication]
