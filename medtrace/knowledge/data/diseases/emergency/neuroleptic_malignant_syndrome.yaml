# Model-written; not reviewed by a clinician.
name: Neuroleptic malignant syndrome
synonyms: [NMS, Malignant neuroleptic syndrome, Parkinsonism-hyperpyrexia syndrome]
icd10cm: G21.0
urgency: emergency
department: emergency
summary: >-
  Days after starting or increasing haloperidol or another antipsychotic, or stopping levodopa, a patient with
  schizophrenia becomes confused or mute with generalized lead-pipe rigidity and high fever. There is profuse sweating,
  tachycardia, tachypnea, labile blood pressure, tremor and drooling; reflexes are normal or reduced, without clonus.
  Creatine kinase is markedly raised, with leukocytosis, myoglobinuria and kidney injury.
per_100k: 1
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.3, young: 1, middle: 0.9, old: 0.6}
female_share: 0.38
course: [days]
findings:
  dopamine_blocker: 0.88
  antipsychotic: 0.82
  typical_antipsychotic: 0.45
  dx.schizophrenia: 0.55
  new_medication: 0.4
  levodopa: 0.05
  fever: 0.95
  high_fever: 0.65
  hyperpyrexia: 0.3
  muscle_rigidity: 0.92
  confusion: 0.88
  mutism: 0.2
  sweating: 0.7
  tachycardia: 0.85
  tachypnoea: 0.5
  raised_blood_pressure: 0.6
  autonomic_dysfunction: 0.25
  tremor: 0.35
  drooling: 0.15
  raised_ck: 0.9
  marked_ck: 0.65
  leucocytosis: 0.7
  myoglobinuria: 0.2
  raised_creatinine: 0.3
  clonus: 0.02
  hyperreflexia: 0.05
  diarrhoea: 0.02
  agitation: 0.35
  coma: 0.12
settled_by: [Clinical diagnosis, Creatine kinase]
treatments: [medication, supportive]
