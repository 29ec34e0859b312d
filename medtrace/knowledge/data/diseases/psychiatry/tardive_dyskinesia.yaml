# Model-written; not reviewed by a clinician.
name: Tardive dyskinesia
synonyms: [Tardive syndrome, Neuroleptic-induced tardive dyskinesia, Drug-induced subacute dyskinesia]
icd10cm: G24.01
urgency: routine
department: psychiatry
summary: >-
  A middle-aged or older patient who has taken an antipsychotic or metoclopramide for months to years develops
  involuntary, repetitive lip smacking, chewing, grimacing and tongue protrusion, sometimes with writhing of the
  fingers, limbs or trunk. The movements stop in sleep and may worsen when the dose is lowered. The patient is alert and
  often unaware of them; strength and cognition are unchanged.
per_100k: 8
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.35, middle: 0.9, old: 1}
female_share: 0.58
course: [months, years]
findings:
  dopamine_blocker: 0.93
  antipsychotic: 0.85
  typical_antipsychotic: 0.45
  metoclopramide: 0.1
  dx.schizophrenia: 0.65
  dx.bipolar_i_disorder: 0.12
  orofacial_dyskinesia: 0.88
  involuntary_movements: 0.92
  automatisms: 0.3
  chorea: 0.3
  protruding_tongue: 0.2
  dystonia: 0.1
  dysarthria: 0.1
  fever: 0.01
  family_chorea: 0.01
  cognitive_decline: 0.06
settled_by: [Clinical diagnosis (Abnormal Involuntary Movement Scale)]
treatments: [medication]
