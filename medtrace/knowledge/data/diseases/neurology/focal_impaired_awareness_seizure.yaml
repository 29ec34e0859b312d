# Model-written; not reviewed by a clinician.
name: Focal impaired awareness seizure
synonyms: [Complex partial seizure, Temporal lobe epilepsy, Focal seizure with impaired awareness,
  Complex partial epilepsy, Psychomotor seizure, Focal dyscognitive seizure, Mesial temporal lobe epilepsy,
  Temporal lobe seizure]
icd10cm: G40.209
urgency: urgent
department: neurology
is_a: focal_epilepsy
summary: >-
  A patient has recurrent episodes that begin with a rising feeling in the stomach, deja vu, fear or a smell of burning
  rubber, followed by one to three minutes of unresponsive staring with lip smacking, chewing or fumbling of the hands.
  Confusion and drowsiness follow, with no memory of the event. Childhood febrile seizures are common. EEG shows
  temporal spikes and MRI may show hippocampal sclerosis.
per_100k: 20
age: {newborn: 0.05, infant: 0.3, child: 0.7, teen: 0.9, young: 0.8, middle: 0.7, old: 1}
female_share: 0.5
course: [weeks, months]
findings:
  staring_spells: 0.75
  automatisms: 0.78
  epileptic_aura: 0.5
  postictal_state: 0.65
  confusion: 0.55
  amnesia: 0.5
  seizure: 0.5
  episodic_symptoms: 0.7
  temporal_discharges: 0.4
  hippocampal_sclerosis: 0.22
  dx.febrile_seizure: 0.18
  tonic_clonic_seizure: 0.2
  coma: 0.2
  three_hz_spike_wave: 0.002
  fever: 0.02
settled_by: [EEG, Brain MRI]
treatments: [medication, surgery]
