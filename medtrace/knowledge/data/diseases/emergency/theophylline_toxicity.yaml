# Model-written; not reviewed by a clinician.
name: Theophylline toxicity
synonyms: [Theophylline overdose, Theophylline poisoning, Methylxanthine toxicity]
icd10cm: T48.6X1A
urgency: emergency
department: emergency
summary: >-
  A patient with COPD or asthma on theophylline starts ciprofloxacin, a macrolide or cimetidine, or stops smoking, and
  develops persistent vomiting, headache, insomnia, agitation, tremor and palpitations. There is marked sinus or
  supraventricular tachycardia, sometimes multifocal atrial tachycardia, hypotension and seizures that are hard to stop.
  Laboratory tests show hypokalemia, hyperglycemia, lactic acidosis and a high theophylline level.
per_100k: 0.3
age: {newborn: 0.05, infant: 0.05, child: 0.1, teen: 0.2, young: 0.3, middle: 0.6, old: 1}
female_share: 0.5
course: [hours, days]
findings:
  theophylline: 0.88
  known_copd: 0.55
  known_asthma: 0.35
  fluoroquinolone: 0.25
  macrolide: 0.15
  new_medication: 0.4
  vomiting: 0.75
  nausea: 0.7
  tremor: 0.6
  agitation: 0.45
  insomnia: 0.25
  headache: 0.25
  tachycardia: 0.9
  palpitations: 0.4
  seizure: 0.35
  hypokalaemia: 0.5
  hyperglycaemia: 0.4
  narrow_complex_tachycardia: 0.2
  bradycardia: 0.01
settled_by: [Serum theophylline level, ECG and potassium]
treatments: [supportive, interventional]
