# Model-written; not reviewed by a clinician.
name: Anaphylactic transfusion reaction
synonyms: [Transfusion-related anaphylaxis, Anaphylaxis to blood products, Anaphylactic reaction to transfusion]
icd10cm: T80.51XA
urgency: emergency
department: emergency
is_a: anaphylaxis
summary: >-
  Within seconds to minutes of starting a transfusion, a patient, often with IgA deficiency and a history of
  sinopulmonary infections, develops hives, angioedema, wheeze, stridor and respiratory distress with hypotension and
  tachycardia. Temperature is normal and the lungs are clear on radiography. Tryptase is raised and anti-IgA antibodies
  may be found.
per_100k: 0.4
age: {newborn: 0.02, infant: 0.05, child: 0.4, teen: 0.6, young: 1, middle: 0.9, old: 0.8}
female_share: 0.5
course: [hours]
findings:
  blood_transfusion: 0.99
  during_transfusion: 0.92
  hypotension: 0.85
  dyspnoea: 0.88
  wheeze: 0.72
  urticaria: 0.68
  angioedema: 0.52
  stridor: 0.3
  itching: 0.5
  tachycardia: 0.85
  hypoxaemia: 0.55
  low_iga: 0.35
  recurrent_sinopulmonary_infections: 0.25
  raised_tryptase: 0.7
  fever: 0.05
  bilateral_infiltrates: 0.03
settled_by: [Clinical diagnosis, IgA level and anti-IgA antibodies]
treatments: [medication, supportive]
