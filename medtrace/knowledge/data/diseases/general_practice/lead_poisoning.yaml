# Model-written; not reviewed by a clinician.
name: Lead poisoning
synonyms: [Lead toxicity, Plumbism, Lead intoxication, Saturnism, Lead poisoning anemia]
icd10cm: T56.0X1A
urgency: urgent
department: general_practice
summary: >-
  A young child with pica living in an old house with peeling paint, or an adult working with batteries, smelting or
  renovation, has colicky abdominal pain, constipation, fatigue, headache, irritability and poor memory or school
  performance. There may be wrist or foot drop, a blue gum line and hypertension. Blood shows microcytic anemia with
  basophilic stippling and normal iron stores; the blood lead level is raised.
per_100k: 6
age: {newborn: 0.01, infant: 0.4, child: 1, teen: 0.1, young: 0.2, middle: 0.2, old: 0.05}
female_share: 0.35
course: [weeks, months]
findings:
  lead_exposure: 0.5
  old_housing: 0.4
  metal_work: 0.25
  construction_work: 0.12
  pica: 0.2
  abdominal_pain: 0.6
  constipation: 0.5
  fatigue: 0.55
  irritability: 0.45
  headache: 0.35
  memory_loss: 0.2
  poor_concentration: 0.25
  developmental_delay: 0.2
  wrist_drop: 0.15
  foot_drop: 0.1
  paraesthesia: 0.15
  lead_lines: 0.2
  pallor: 0.4
  low_haemoglobin: 0.75
  microcytosis: 0.6
  basophilic_stippling: 0.5
  raised_lead_level: 0.55
  ring_sideroblasts: 0.06
  hyperuricaemia: 0.1
  joint_pain: 0.15
  fever: 0.02
  appetite_loss: 0.35
  nausea: 0.22
  insomnia: 0.18
settled_by: [Venous blood lead level, Blood count and film]
treatments: [medication, lifestyle]
