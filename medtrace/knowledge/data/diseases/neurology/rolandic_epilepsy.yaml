# Model-written; not reviewed by a clinician.
name: Rolandic epilepsy
synonyms: [Benign rolandic epilepsy, Benign epilepsy with centrotemporal spikes,
  Self-limited epilepsy with centrotemporal spikes]
icd10cm: G40.009
urgency: routine
department: neurology
is_a: epilepsy
summary: >-
  A healthy school-age child has brief seizures during sleep or on waking, with twitching and tingling of one side of
  the face and mouth, gurgling sounds, drooling and inability to speak while remaining aware. Some spread to the arm or
  become generalized. Development, examination and imaging are normal. EEG shows centrotemporal spikes that increase in
  sleep.
per_100k: 2
age: {newborn: 0, infant: 0, child: 1, teen: 0.12, young: 0, middle: 0, old: 0}
female_share: 0.4
course: [weeks, months]
findings:
  seizure: 0.85
  focal_seizure: 0.6
  centrotemporal_spikes: 0.7
  drooling: 0.6
  aphasia: 0.35
  dysarthria: 0.3
  paraesthesia: 0.3
  fasciculations: 0.2
  episodic_symptoms: 0.5
  tonic_clonic_seizure: 0.25
  family_seizures: 0.2
  fever: 0.02
  developmental_delay: 0.02
settled_by: [Sleep EEG]
treatments: [observation, medication]
