# Model-written; not reviewed by a clinician.
name: Sudden infant death syndrome
synonyms: [SIDS, Cot death, Crib death, Sudden unexplained infant death]
icd10cm: R99
urgency: emergency
department: paediatrics
summary: >-
  A previously healthy infant, usually two to four months old, is found lifeless after being put down to sleep. Risk
  factors are sleeping prone, soft bedding, bed sharing, overheating, prematurity and parental smoking. There are no
  injuries, and autopsy, scene investigation and review of the history reveal no cause beyond intrathoracic petechiae.
per_100k: 0.6
age: {newborn: 0.3, infant: 1, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.4
course: [hours]
findings:
  found_dead_in_cot: 0.92
  cardiac_arrest: 0.8
  pulseless: 0.8
  apnoea: 0.72
  cyanosis: 0.48
  unsafe_sleep: 0.62
  smoking: 0.42
  prematurity: 0.25
  low_birth_weight: 0.22
  bruising: 0.02
  retinal_haemorrhages: 0.01
  fever: 0.03
settled_by: [Autopsy and scene investigation]
treatments: [supportive]
