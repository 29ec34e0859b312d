# Model-written; not reviewed by a clinician.
name: Kernicterus
synonyms: [Bilirubin encephalopathy, Acute bilirubin encephalopathy, Chronic bilirubin encephalopathy,
  Bilirubin-induced neurologic dysfunction]
icd10cm: P57.9
urgency: emergency
department: paediatrics
summary: >-
  A deeply jaundiced newborn, often premature or with hemolysis, becomes lethargic and floppy with a poor suck and a
  high-pitched cry, then rigid with backward arching of the neck and trunk, fever and seizures. Unconjugated bilirubin
  exceeds 25 mg/dL. Survivors have choreoathetosis, sensorineural deafness, impaired upward gaze and enamel defects,
  with globus pallidus changes on MRI.
per_100k: 0.3
age: {newborn: 1, infant: 0.15, child: 0.03, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.4
course: [days]
findings:
  jaundice: 0.93
  neonatal_jaundice: 0.88
  marked_bilirubin: 0.92
  raised_indirect_bilirubin: 0.93
  reduced_consciousness: 0.78
  poor_feeding: 0.75
  high_pitched_cry: 0.58
  hypotonia: 0.52
  opisthotonus: 0.52
  spasticity: 0.42
  seizure: 0.35
  abnormal_moro: 0.38
  sensorineural_hearing_loss: 0.28
  chorea: 0.16
  vertical_gaze_palsy: 0.16
  prematurity: 0.28
  direct_coombs: 0.25
  fatigue: 0.6
settled_by: [Total and direct bilirubin, Brain MRI and auditory brainstem response]
treatments: [interventional, supportive]
