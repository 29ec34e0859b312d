# Model-written; not reviewed by a clinician.
name: Infantile spasms
synonyms: [West syndrome, Infantile epileptic spasms syndrome]
icd10cm: G40.822
urgency: urgent
department: neurology
is_a: epilepsy
summary: >-
  An infant of 3 to 12 months has clusters of sudden, brief, symmetric flexion or extension of the neck, trunk and arms,
  mostly on waking, followed by crying. Development stalls or regresses, with loss of smiling and head control. Some
  have hypopigmented macules or an earlier brain injury. EEG shows hypsarrhythmia, a chaotic high-voltage pattern with
  multifocal spikes.
per_100k: 0.4
age: {newborn: 0.05, infant: 1, child: 0.02, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.42
course: [days, weeks]
findings:
  infantile_spasm: 0.8
  hypsarrhythmia: 0.7
  developmental_regression: 0.45
  developmental_delay: 0.6
  myoclonus: 0.35
  episodic_symptoms: 0.5
  hypotonia: 0.3
  ash_leaf_spots: 0.18
  irritability: 0.25
  birth_asphyxia: 0.12
  microcephaly: 0.12
  fever: 0.02
settled_by: [EEG, Brain MRI]
treatments: [medication]
