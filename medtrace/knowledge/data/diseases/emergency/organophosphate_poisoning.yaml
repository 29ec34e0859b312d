# Model-written; not reviewed by a clinician.
name: Organophosphate poisoning
synonyms: [Organophosphate toxicity, Cholinergic toxicity, Cholinergic toxidrome, Carbamate poisoning,
  Nerve agent poisoning, Acetylcholinesterase inhibitor poisoning]
icd10cm: T60.0X1A
urgency: emergency
department: emergency
summary: >-
  A farm worker spraying crops, or someone who swallowed insecticide, arrives sweating profusely with drooling, tearing,
  vomiting, abdominal cramps, diarrhea and urinary incontinence. The pupils are pinpoint and the pulse slow. There is
  wheezing with copious bronchial secretions, muscle fasciculations and weakness, progressing to confusion, seizures and
  respiratory failure. Clothing may smell of garlic, and red cell cholinesterase activity is low.
per_100k: 2
age: {newborn: 0.01, infant: 0.1, child: 0.3, teen: 0.5, young: 1, middle: 0.8, old: 0.3}
female_share: 0.3
course: [hours]
findings:
  pesticide_exposure: 0.6
  farm_work: 0.55
  miosis: 0.85
  hypersalivation: 0.6
  drooling: 0.4
  lacrimation: 0.6
  sweating: 0.75
  vomiting: 0.6
  diarrhoea: 0.55
  abdominal_pain: 0.4
  urinary_incontinence: 0.35
  bradycardia: 0.55
  wheeze: 0.55
  dyspnoea: 0.6
  coryza: 0.2
  fasciculations: 0.45
  muscle_weakness: 0.35
  confusion: 0.5
  seizure: 0.15
  hyperactive_bowel_sounds: 0.25
  garlic_odour: 0.12
  low_cholinesterase: 0.25
  mydriasis: 0.02
  fever: 0.04
  coma: 0.2
  hypoxaemia: 0.38
settled_by: [Clinical diagnosis, Red cell or plasma cholinesterase]
treatments: [medication, supportive]
