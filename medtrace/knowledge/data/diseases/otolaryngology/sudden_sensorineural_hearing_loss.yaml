# Model-written; not reviewed by a clinician.
name: Sudden sensorineural hearing loss
synonyms: [Idiopathic sudden deafness, Sudden idiopathic hearing loss]
icd10cm: H91.20
urgency: urgent
department: otolaryngology
summary: >-
  An adult loses the hearing of one ear within three days, often on waking, with ringing and a blocked feeling and
  sometimes vertigo. The canal and eardrum are normal, and the Weber test is heard in the good ear.
per_100k: 20
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.15, young: 0.4, middle: 0.9, old: 1}
female_share: 0.48
course: [hours, days]
findings:
  hearing_loss: 0.99
  sensorineural_hearing_loss: 0.96
  sudden_onset: 0.88
  tinnitus: 0.75
  ear_fullness: 0.6
  vertigo: 0.28
  recent_viral_illness: 0.2
  ear_pain: 0.04
  conductive_hearing_loss: 0.01
  middle_ear_effusion: 0.01
settled_by: [Pure tone audiometry, MRI of the internal auditory canals]
treatments: [medication]
