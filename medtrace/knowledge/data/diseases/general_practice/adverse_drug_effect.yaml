# Model-written; not reviewed by a clinician.
name: Adverse drug effect
synonyms: [Adverse effect of medication, Medication side effect, Adverse drug reaction, Medication reaction,
  Drug reaction, Drug side effect, Medication adverse effect]
icd10cm: T88.7XXA
urgency: routine
department: general_practice
summary: >-
  A patient, often older and taking several medicines, develops a new complaint days to weeks after a drug was started
  or its dose increased. Dizziness, fatigue, nausea, constipation, diarrhea, dry mouth, drowsiness, ankle swelling,
  tremor, rash or sexual dysfunction are typical. Examination and tests reveal no other cause, and the complaint
  resolves when the drug is withdrawn.
per_100k: 300
age: {newborn: 0.05, infant: 0.1, child: 0.15, teen: 0.25, young: 0.4, middle: 0.7, old: 1}
female_share: 0.58
course: [days, weeks]
findings:
  new_medication: 0.65
  polypharmacy: 0.25
  antihypertensive: 0.35
  ssri: 0.15
  antipsychotic: 0.1
  antibiotic: 0.12
  anticholinergic_drug: 0.1
  hypertension: 0.45
  dizziness: 0.25
  fatigue: 0.3
  nausea: 0.25
  diarrhoea: 0.12
  constipation: 0.1
  dry_mouth: 0.08
  confusion: 0.1
  headache: 0.15
  rash: 0.1
  peripheral_oedema: 0.08
  tremor: 0.06
  impotence: 0.05
  postural_drop: 0.06
  fever: 0.04
  weight_loss: 0.03
settled_by: [Medication review, Trial withdrawal of the drug]
treatments: [medication]
