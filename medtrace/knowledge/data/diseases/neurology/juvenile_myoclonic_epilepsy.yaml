# Model-written; not reviewed by a clinician.
name: Juvenile myoclonic epilepsy
synonyms: [Janz syndrome, JME]
icd10cm: G40.B09
urgency: routine
department: neurology
is_a: epilepsy
summary: >-
  An otherwise healthy teenager has sudden brief jerks of both arms soon after waking, dropping a cup or toothbrush
  while fully conscious, then has a generalized tonic-clonic seizure after a night of little sleep or alcohol. Some had
  staring spells earlier, and relatives may have epilepsy. Examination and MRI are normal. EEG shows generalized 4 to 6
  Hz polyspike-and-wave discharges with photosensitivity.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0.1, teen: 1, young: 0.25, middle: 0.01, old: 0}
female_share: 0.56
course: [months]
findings:
  myoclonus: 0.88
  morning_jerks: 0.7
  tonic_clonic_seizure: 0.72
  seizure_trigger: 0.5
  polyspike_wave: 0.5
  family_seizures: 0.35
  recent_alcohol_intake: 0.2
  staring_spells: 0.18
  postictal_state: 0.3
  episodic_symptoms: 0.5
  normal_brain_imaging: 0.25
  hand_weakness: 0.15
  fever: 0.01
  cognitive_decline: 0.01
settled_by: [Sleep-deprived EEG]
treatments: [medication, lifestyle]
