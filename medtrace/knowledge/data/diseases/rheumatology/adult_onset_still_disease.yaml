# Model-written; not reviewed by a clinician.
name: Adult-onset Still disease
synonyms: [Adult Still disease, AOSD]
icd10cm: M06.1
urgency: urgent
department: rheumatology
summary: >-
  A young adult has weeks of daily evening fever spikes above 39 C with a fleeting salmon-pink rash on the trunk, sore
  throat, myalgia and arthritis of the wrists and knees. Nodes, liver and spleen may be enlarged. There is neutrophilic
  leukocytosis, raised transaminases and an extremely high ferritin. Cultures, antinuclear antibody and rheumatoid
  factor are negative.
per_100k: 0.4
age: {newborn: 0, infant: 0, child: 0, teen: 0.15, young: 1, middle: 0.4, old: 0.1}
female_share: 0.58
course: [weeks]
findings:
  fever: 0.98
  high_fever: 0.8
  prolonged_fever: 0.65
  evanescent_rash: 0.75
  joint_pain: 0.94
  joint_swelling: 0.58
  sore_throat: 0.62
  myalgia: 0.58
  lymphadenopathy: 0.48
  splenomegaly: 0.38
  leucocytosis: 0.88
  neutrophilia: 0.8
  raised_ferritin: 0.92
  marked_ferritin: 0.72
  raised_esr: 0.95
  raised_transaminases: 0.62
  pleuritic_chest_pain: 0.2
  rheumatoid_factor: 0.03
  antinuclear_antibody: 0.05
  positive_blood_culture: 0.01
  hepatomegaly: 0.3
settled_by: [Ferritin, Cultures and autoantibodies to exclude other causes]
treatments: [medication, immunotherapy]
