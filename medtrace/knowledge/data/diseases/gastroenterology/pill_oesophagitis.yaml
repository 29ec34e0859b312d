# Model-written; not reviewed by a clinician.
name: Pill oesophagitis
synonyms: [Pill esophagitis, Medication-induced esophagitis, Drug-induced esophagitis, Pill-induced esophagitis]
icd10cm: K20.80
urgency: routine
department: gastroenterology
summary: >-
  A patient who recently started doxycycline, a bisphosphonate, potassium chloride, iron or an anti-inflammatory drug,
  often taken at bedtime with little water, has sudden retrosternal burning and painful swallowing. There is no fever
  and the mouth looks normal. Endoscopy shows discrete ulcers in the mid esophagus with normal surrounding mucosa.
per_100k: 4
age: {newborn: 0, infant: 0.005, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.9}
female_share: 0.7
course: [hours, days]
findings:
  odynophagia: 0.85
  central_chest_pain: 0.65
  burning_chest_pain: 0.35
  dysphagia: 0.45
  heartburn: 0.25
  sudden_onset: 0.35
  tetracycline: 0.4
  bisphosphonate: 0.3
  potassium_supplement: 0.12
  nsaid: 0.2
  iron_supplement: 0.08
  acne: 0.2
  osteoporosis: 0.25
  new_medication: 0.45
  pill_without_water: 0.35
  oesophageal_ulcers: 0.75
  fever: 0.02
settled_by: [Clinical diagnosis, Upper endoscopy]
treatments: [medication, lifestyle]
