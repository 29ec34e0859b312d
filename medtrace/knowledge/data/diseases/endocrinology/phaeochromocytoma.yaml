# Model-written; not reviewed by a clinician.
name: Phaeochromocytoma
synonyms: [Pheochromocytoma, Paraganglioma, Catecholamine-secreting tumor, Adrenal medullary tumor]
icd10cm: D35.00
urgency: urgent
department: endocrinology
summary: >-
  An adult has recurrent spells of pounding headache, drenching sweats and palpitations with pallor, tremor and anxiety,
  lasting minutes and set off by exertion, anesthesia or abdominal pressure. Blood pressure is very high during attacks
  and may drop on standing, with weight loss and high glucose. Plasma and urinary metanephrines are raised. CT shows an
  adrenal mass of chromaffin cells.
per_100k: 0.9
age: {newborn: 0, infant: 0, child: 0.08, teen: 0.25, young: 0.85, middle: 1, old: 0.5}
female_share: 0.53
course: [weeks, months]
findings:
  headache: 0.82
  sweating: 0.75
  palpitations: 0.78
  paroxysmal_spells: 0.58
  episodic_symptoms: 0.78
  raised_blood_pressure: 0.88
  severe_hypertension: 0.55
  paroxysmal_hypertension: 0.48
  resistant_hypertension: 0.28
  tachycardia: 0.62
  pallor: 0.35
  anxiety: 0.42
  tremor: 0.3
  weight_loss: 0.25
  postural_drop: 0.14
  hyperglycaemia: 0.28
  raised_metanephrines: 0.88
  adrenal_mass: 0.72
  neuroendocrine_histology: 0.15
  low_tsh: 0.01
  raised_chromogranin: 0.8
  panic_attacks: 0.16
settled_by: [Plasma free or urinary metanephrines, Adrenal CT or MRI]
treatments: [medication, surgery]
