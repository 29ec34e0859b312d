# Model-written; not reviewed by a clinician.
name: Transfusion-related acute lung injury
synonyms: [TRALI, Transfusion-associated acute lung injury, Pulmonary leukoagglutinin reaction,
  Leukoagglutination reaction]
icd10cm: J95.84
urgency: emergency
department: pulmonology
summary: >-
  Within six hours of a transfusion, especially of plasma or platelets, a patient develops sudden dyspnea, tachypnea and
  severe hypoxemia, often with fever, hypotension and frothy secretions. There are diffuse crackles, but neck veins are
  flat. The chest film shows new bilateral infiltrates with a normal heart size; natriuretic peptide, ejection fraction
  and wedge pressure are normal.
per_100k: 1
age: {newborn: 0.03, infant: 0.04, child: 0.15, teen: 0.25, young: 0.8, middle: 1, old: 1}
female_share: 0.5
course: [hours]
findings:
  blood_transfusion: 0.99
  during_transfusion: 0.85
  dyspnoea: 0.95
  hypoxaemia: 0.96
  tachypnoea: 0.88
  bilateral_infiltrates: 0.92
  cxr.edema: 0.55
  crackles: 0.75
  fever: 0.55
  hypotension: 0.52
  tachycardia: 0.75
  respiratory_distress: 0.6
  frothy_sputum: 0.22
  normal_wedge_pressure: 0.7
  raised_jugular_venous_pressure: 0.03
  raised_natriuretic_peptide: 0.1
  third_heart_sound: 0.02
  urticaria: 0.02
settled_by: [Chest X-ray, Natriuretic peptide and echocardiography]
treatments: [supportive]
