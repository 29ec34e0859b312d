# Model-written; not reviewed by a clinician.
name: Transient global amnesia
synonyms: [Transient global amnesic episode]
icd10cm: G45.4
urgency: urgent
by_exclusion: true
department: neurology
summary: >-
  A person over 50 abruptly becomes unable to form new memories after exertion, cold water, intercourse or emotional
  stress, anxiously asking the same questions about the date and place over and over. The patient is alert, knows who
  they are, and speaks and moves normally. Memory returns within 24 hours, leaving a gap for the episode. Imaging and
  EEG are normal.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.02, middle: 0.7, old: 1}
female_share: 0.52
course: [hours]
findings:
  anterograde_amnesia: 0.85
  amnesia: 0.75
  memory_loss: 0.85
  sudden_onset: 0.75
  confusion: 0.55
  transient_deficit: 0.45
  emotional_stress: 0.25
  physical_strain: 0.25
  anxiety: 0.3
  normal_brain_imaging: 0.5
  dx.migraine: 0.18
  headache: 0.15
  hemiparesis: 0.003
  seizure: 0.003
  aphasia: 0.005
  head_injury: 0.01
settled_by: [Clinical diagnosis, Brain MRI]
treatments: [observation]
