# Model-written; not reviewed by a clinician.
name: Korsakoff syndrome
synonyms: [Korsakoff psychosis, Wernicke-Korsakoff syndrome, Alcohol-induced amnestic disorder, Korsakoff amnesia]
icd10cm: F10.96
urgency: urgent
department: neurology
summary: >-
  A person with many years of heavy drinking and poor nutrition is alert and talks fluently but cannot retain anything
  new for more than minutes, has gaps in older memories and fills them with plausible invented stories. Insight is
  lacking and the manner is apathetic. Nystagmus, a wide-based gait and neuropathy may remain. MRI shows atrophy of the
  mammillary bodies.
per_100k: 1.5
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.15, middle: 1, old: 0.7}
female_share: 0.28
course: [months]
findings:
  memory_loss: 0.96
  confabulation: 0.8
  anterograde_amnesia: 0.58
  amnesia: 0.45
  alcohol_excess: 0.93
  confusion: 0.5
  ataxia: 0.48
  nystagmus: 0.33
  avolition: 0.28
  poor_insight: 0.2
  mammillary_lesion: 0.25
  stocking_glove: 0.25
  poor_diet: 0.25
  macrocytosis: 0.25
  self_neglect: 0.25
  fever: 0.01
  reduced_consciousness: 0.03
settled_by: [Cognitive testing, Brain MRI]
treatments: [medication, supportive]
