# Model-written; not reviewed by a clinician.
name: Lennox-Gastaut syndrome
synonyms: [Lennox syndrome]
icd10cm: G40.812
urgency: urgent
department: neurology
is_a: epilepsy
summary: >-
  A child of 3 to 7 years with developmental delay, often after infantile spasms, has daily seizures of several kinds:
  tonic stiffening in sleep, sudden drops with injury, atypical staring spells and myoclonic jerks. They persist despite
  several antiseizure drugs, and intellectual disability and behavior problems grow. EEG shows slow spike-and-wave
  discharges under 2.5 Hz.
per_100k: 0.3
age: {newborn: 0, infant: 0.05, child: 1, teen: 0.15, young: 0.02, middle: 0, old: 0}
female_share: 0.4
course: [months, years]
findings:
  recurrent_seizures: 0.85
  drop_attacks: 0.8
  slow_spike_wave: 0.65
  intellectual_disability: 0.65
  developmental_delay: 0.7
  staring_spells: 0.45
  myoclonus: 0.3
  tonic_clonic_seizure: 0.4
  anticonvulsant: 0.6
  dx.infantile_spasms: 0.25
  recurrent_falls: 0.3
  fever: 0.02
settled_by: [EEG, Brain MRI]
treatments: [medication, surgery, lifestyle]
