# Model-written; not reviewed by a clinician.
name: Lithium toxicity
synonyms: [Lithium poisoning, Lithium overdose, Lithium intoxication]
icd10cm: T56.891A
urgency: emergency
department: emergency
summary: >-
  A patient with bipolar disorder on lithium becomes dehydrated or starts a thiazide, NSAID or ACE inhibitor, then
  develops nausea, vomiting and diarrhea followed by a coarse tremor, unsteady gait, slurred speech and confusion.
  Examination shows ataxia, nystagmus, hyperreflexia, fasciculations and myoclonic jerks; seizures occur in severe
  cases. Polyuria and thirst are common. Creatinine and the serum lithium level are raised.
per_100k: 2.5
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.2, young: 0.7, middle: 1, old: 0.9}
female_share: 0.58
course: [hours, days, weeks]
findings:
  lithium: 0.85
  dx.bipolar_i_disorder: 0.75
  thiazide: 0.25
  nsaid: 0.2
  ace_inhibitor: 0.15
  new_medication: 0.3
  overdose: 0.2
  tremor: 0.8
  ataxia: 0.6
  confusion: 0.65
  dysarthria: 0.35
  nausea: 0.5
  vomiting: 0.45
  diarrhoea: 0.4
  hyperreflexia: 0.4
  myoclonus: 0.2
  fasciculations: 0.12
  nystagmus: 0.2
  seizure: 0.12
  polyuria: 0.3
  raised_creatinine: 0.5
  dehydration: 0.3
  raised_lithium_level: 0.6
  fever: 0.05
settled_by: [Serum lithium level, Creatinine and electrolytes]
treatments: [supportive, interventional]
