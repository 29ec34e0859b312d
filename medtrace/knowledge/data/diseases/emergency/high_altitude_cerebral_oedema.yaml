# Model-written; not reviewed by a clinician.
name: High-altitude cerebral oedema
synonyms: [High-altitude cerebral edema, HACE]
icd10cm: T70.29XA
urgency: emergency
department: emergency
summary: >-
  After several days above 4,000 meters, a climber with headache and vomiting becomes unsteady, unable to walk heel to
  toe, then confused, irrational and drowsy, progressing to coma. There may be papilledema, retinal hemorrhages and
  hypoxemia, usually without focal weakness or fever. MRI shows white matter edema and microbleeds in the corpus
  callosum.
per_100k: 0.1
age: {newborn: 0, infant: 0, child: 0.2, teen: 0.6, young: 1, middle: 0.7, old: 0.2}
female_share: 0.25
course: [hours, days]
findings:
  high_altitude: 0.97
  headache: 0.8
  severe_headache: 0.4
  vomiting: 0.5
  ataxia: 0.85
  confusion: 0.92
  reduced_consciousness: 0.45
  fatigue: 0.55
  hallucinations: 0.12
  papilloedema: 0.3
  retinal_haemorrhages: 0.2
  hypoxaemia: 0.6
  dyspnoea: 0.35
  microbleeds: 0.08
  hemiparesis: 0.03
  neck_stiffness: 0.02
settled_by: [Clinical diagnosis, Brain MRI]
treatments: [medication, supportive]
