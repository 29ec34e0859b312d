# Model-written; not reviewed by a clinician.
name: Heat exhaustion
synonyms: [Heat prostration, Exertional heat exhaustion]
icd10cm: T67.5XXA
urgency: urgent
department: emergency
summary: >-
  After work or exercise in hot weather with too little fluid, a person has heavy sweating, weakness, dizziness,
  headache, nausea, thirst and muscle cramps, and may faint. Temperature is raised but below 40 C, with tachycardia,
  postural hypotension and pale, clammy skin. Mental status is normal, and symptoms settle quickly with cooling and
  fluids.
per_100k: 20
age: {newborn: 0.02, infant: 0.08, child: 0.2, teen: 0.9, young: 1, middle: 0.7, old: 0.7}
female_share: 0.33
course: [hours]
findings:
  heat_exposure: 0.88
  extreme_exertion: 0.3
  sports_activity: 0.3
  low_fluid_intake: 0.25
  sweating: 0.8
  fatigue: 0.8
  dizziness: 0.7
  headache: 0.55
  nausea: 0.55
  vomiting: 0.25
  muscle_cramps: 0.4
  polydipsia: 0.25
  fever: 0.6
  tachycardia: 0.75
  dehydration: 0.5
  syncope: 0.18
  postural_drop: 0.2
  confusion: 0.04
  hyperpyrexia: 0.02
  seizure: 0.01
settled_by: [Core temperature and mental status, Electrolytes]
treatments: [supportive]
