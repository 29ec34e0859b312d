# Model-written; not reviewed by a clinician.
name: Absence epilepsy
synonyms: [Absence seizure, Childhood absence epilepsy, Petit mal epilepsy, Petit mal seizure,
  Juvenile absence epilepsy, Typical absence seizure]
icd10cm: G40.A09
urgency: routine
department: neurology
is_a: epilepsy
summary: >-
  A school-age child has many episodes a day of suddenly stopping and staring blankly for 5 to 15 seconds, unresponsive
  to voice, with eyelid fluttering or slight lip smacking. The child resumes activity at once and is unaware of the
  lapse. Teachers report daydreaming and falling grades. Development and examination are normal. Hyperventilation
  provokes an episode, and EEG shows generalized 3 Hz spike-and-wave discharges.
per_100k: 3
age: {newborn: 0, infant: 0.01, child: 1, teen: 0.3, young: 0.02, middle: 0, old: 0}
female_share: 0.6
course: [weeks, months]
findings:
  staring_spells: 0.95
  eyelid_flutter: 0.55
  three_hz_spike_wave: 0.55
  school_difficulty: 0.5
  inattention: 0.4
  brief_frequent_attacks: 0.45
  episodic_symptoms: 0.65
  automatisms: 0.25
  amnesia: 0.35
  hyperventilation: 0.25
  family_seizures: 0.2
  coma: 0.2
  postictal_state: 0.02
  fever: 0.01
settled_by: [EEG with hyperventilation]
treatments: [medication]
