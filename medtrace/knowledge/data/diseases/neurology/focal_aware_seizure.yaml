# Model-written; not reviewed by a clinician.
name: Focal aware seizure
synonyms: [Simple partial seizure, Focal motor seizure, Jacksonian seizure, Focal seizure without impaired awareness]
icd10cm: G40.109
urgency: urgent
department: neurology
is_a: focal_epilepsy
implies: focal_seizure
summary: >-
  A patient has brief, stereotyped episodes of rhythmic jerking or tingling that begin in one hand or one side of the
  face and spread up the limb over seconds. The patient stays awake, responds and remembers everything. The limb may be
  weak for minutes to hours afterward. EEG shows focal spikes over the opposite hemisphere, and MRI may show an old
  stroke, scar or other cortical lesion.
per_100k: 8
age: {newborn: 0.1, infant: 0.3, child: 0.7, teen: 0.7, young: 0.7, middle: 0.7, old: 1}
female_share: 0.5
course: [days, weeks, months]
findings:
  focal_seizure: 0.75
  involuntary_movements: 0.4
  fasciculations: 0.15
  episodic_symptoms: 0.7
  paraesthesia: 0.3
  arm_weakness: 0.2
  transient_deficit: 0.2
  epileptic_aura: 0.2
  epileptiform_eeg: 0.45
  previous_stroke: 0.15
  head_injury: 0.1
  myoclonus: 0.15
  syncope: 0.03
  amnesia: 0.02
settled_by: [EEG, Brain MRI]
treatments: [medication]
