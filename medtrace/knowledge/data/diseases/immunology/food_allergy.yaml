# Model-written; not reviewed by a clinician.
name: IgE-mediated food allergy
synonyms: [Food allergy, Peanut allergy]
icd10cm: T78.19XA
urgency: urgent
department: immunology
implies: anaphylaxis_trigger
summary: >-
  Within minutes to two hours of eating peanut, egg, shellfish or another food, an often atopic child has hives, an
  itchy mouth, swollen lips and sometimes vomiting. Breathing and blood pressure stay normal. The same food brings it on
  each time.
per_100k: 100
age: {newborn: 0.02, infant: 1, child: 0.6, teen: 0.3, young: 0.2, middle: 0.1, old: 0.05}
female_share: 0.48
course: [hours]
findings:
  anaphylaxis_trigger: 0.8
  urticaria: 0.78
  itching: 0.78
  angioedema: 0.42
  flushing: 0.3
  vomiting: 0.28
  abdominal_pain: 0.2
  sudden_onset: 0.8
  atopy: 0.6
  family_atopy: 0.45
  raised_ige: 0.6
  wheeze: 0.04
  hypotension: 0.003
  fever: 0.01
settled_by: [Skin prick or specific IgE test, Supervised food challenge]
treatments: [lifestyle, medication]
