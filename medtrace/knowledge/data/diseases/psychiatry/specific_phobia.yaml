# Model-written; not reviewed by a clinician.
name: Specific phobia
synonyms: [Simple phobia, Isolated phobia, Acrophobia, Arachnophobia, Aviophobia]
icd10cm: F40.298
urgency: routine
department: psychiatry
is_a: anxiety_disorder_unspecified
summary: >-
  A person has had an intense, immediate fear of one particular object or situation, such as flying, heights, animals,
  needles, blood or elevators, for more than six months. Exposure or even anticipation provokes palpitations, sweating,
  trembling and sometimes fainting. The patient recognizes that the fear is out of proportion yet goes to great lengths
  to avoid the trigger, and is otherwise calm and well.
per_100k: 120
age: {newborn: 0, infant: 0, child: 0.7, teen: 0.8, young: 1, middle: 0.6, old: 0.3}
female_share: 0.67
course: [months, years]
findings:
  specific_fear: 0.88
  anxiety: 0.9
  palpitations: 0.42
  sweating: 0.4
  recognises_irrationality: 0.3
  tremor: 0.25
  dyspnoea: 0.25
  panic_attacks: 0.22
  dizziness: 0.2
  nausea: 0.15
  syncope: 0.07
  functional_impairment: 0.18
  excessive_worry: 0.03
  flashbacks: 0.01
settled_by: [Clinical interview]
treatments: [psychotherapy]
