# Model-written; not reviewed by a clinician.
name: Wilson disease
synonyms: [Hepatolenticular degeneration]
icd10cm: E83.01
urgency: urgent
department: gastroenterology
summary: >-
  A teenager or young adult has unexplained liver disease together with tremor, slurred speech, drooling, dystonia or
  clumsiness and a change in personality, mood or school performance. Slit lamp shows golden-brown rings at the edge of
  the cornea. Transaminases are raised, sometimes with Coombs-negative hemolysis. Ceruloplasmin is low, and urinary and
  hepatic copper are high.
per_100k: 0.5
age: {newborn: 0, infant: 0, child: 0.35, teen: 1, young: 0.7, middle: 0.06, old: 0.005}
female_share: 0.47
course: [months, years]
findings:
  kayser_fleischer_rings: 0.75
  tremor: 0.62
  dysarthria: 0.48
  dystonia: 0.25
  parkinsonism: 0.25
  ataxia: 0.3
  drooling: 0.18
  involuntary_movements: 0.28
  depressed_mood: 0.25
  irritability: 0.28
  school_difficulty: 0.25
  jaundice: 0.42
  hepatomegaly: 0.38
  splenomegaly: 0.22
  raised_transaminases: 0.78
  raised_bilirubin: 0.42
  haemolysis: 0.16
  low_caeruloplasmin: 0.85
  raised_urine_copper: 0.72
  hepatic_copper: 0.32
  family_liver_disease: 0.18
  fever: 0.02
  personality_change: 0.28
  dysphagia: 0.16
  low_haemoglobin: 0.22
settled_by: [Ceruloplasmin and 24-hour urinary copper, Slit lamp examination]
treatments: [medication]
