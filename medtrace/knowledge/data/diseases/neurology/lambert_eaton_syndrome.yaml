# Model-written; not reviewed by a clinician.
name: Lambert-Eaton myasthenic syndrome
synonyms: [Lambert-Eaton syndrome, Eaton-Lambert syndrome, LEMS]
icd10cm: G70.80
urgency: urgent
department: neurology
summary: >-
  An older smoker with cough and weight loss has trouble rising from a chair and climbing stairs, with dry mouth,
  constipation and impotence. Proximal leg weakness and reduced reflexes improve briefly after repeated contraction. Eye
  signs are mild. Rapid repetitive stimulation gives an incremental response, voltage-gated calcium channel antibodies
  are present, and chest imaging often shows a small cell lung cancer.
per_100k: 0.25
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.01, young: 0.12, middle: 0.9, old: 1}
female_share: 0.38
course: [weeks, months]
findings:
  proximal_weakness: 0.93
  leg_weakness: 0.65
  facilitation: 0.62
  hyporeflexia: 0.8
  dry_mouth: 0.58
  impotence: 0.28
  constipation: 0.28
  smoking: 0.72
  weight_loss: 0.42
  cough: 0.33
  cxr.mass: 0.38
  vgcc_antibody: 0.35
  incremental_response: 0.35
  ptosis: 0.28
  diplopia: 0.18
  postural_dizziness: 0.15
  fatigue: 0.45
  raised_ck: 0.02
  rash: 0.01
  dysphagia: 0.24
  difficulty_with_stairs: 0.5
settled_by: [Repetitive nerve stimulation, Voltage-gated calcium channel antibodies, Chest CT]
treatments: [medication, immunotherapy, chemotherapy]
