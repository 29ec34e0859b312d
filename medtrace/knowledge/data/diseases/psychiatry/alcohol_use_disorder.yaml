# Model-written; not reviewed by a clinician.
name: Alcohol use disorder
synonyms: [Alcoholism, Alcohol dependence, Alcohol abuse, Alcohol addiction, Chronic alcohol abuse, Chronic alcoholism]
icd10cm: F10.20
urgency: routine
department: psychiatry
implies: alcohol_excess
summary: >-
  An adult drinks more than intended, needs more for the same effect and has failed to cut down despite trouble at work,
  marital conflict, blackouts or a drunk-driving arrest. A morning drink steadies the shakes. Poor sleep, low mood,
  heartburn and high blood pressure are common. Laboratory tests show macrocytosis, raised gamma-glutamyl transferase
  and an AST about twice the ALT.
per_100k: 600
age: {newborn: 0, infant: 0, child: 0, teen: 0.15, young: 1, middle: 1, old: 0.35}
female_share: 0.32
course: [months, years]
findings:
  alcohol_excess: 0.95
  loss_of_control_of_use: 0.58
  functional_impairment: 0.38
  insomnia: 0.35
  tremor: 0.25
  raised_ggt: 0.45
  ast_over_alt: 0.38
  raised_transaminases: 0.42
  macrocytosis: 0.38
  depressed_mood: 0.25
  anxiety: 0.25
  recent_alcohol_intake: 0.25
  drug_craving: 0.18
  life_stressor: 0.25
  hepatomegaly: 0.18
  raised_blood_pressure: 0.35
  guilt: 0.15
  law_breaking: 0.12
settled_by: [Clinical interview with AUDIT, Liver enzymes and mean cell volume]
treatments: [psychotherapy, medication, lifestyle]
