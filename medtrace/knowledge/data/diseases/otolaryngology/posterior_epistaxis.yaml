# Model-written; not reviewed by a clinician.
name: Posterior epistaxis
synonyms: [Posterior nosebleed, Sphenopalatine artery bleeding]
icd10cm: R04.0
urgency: emergency
department: otolaryngology
is_a: nosebleed
summary: >-
  An older adult with hypertension or on an anticoagulant has a heavy nosebleed from both nostrils that continues
  despite firm pressure and anterior packing. Blood runs down the back of the throat and is spat out or vomited. No
  bleeding point is seen on the anterior septum.
per_100k: 10
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.03, young: 0.12, middle: 0.6, old: 1}
female_share: 0.38
course: [hours]
findings:
  epistaxis: 0.99
  posterior_nasal_bleeding: 0.8
  hypertension: 0.6
  raised_blood_pressure: 0.55
  anticoagulant_use: 0.3
  antiplatelet: 0.3
  sudden_onset: 0.5
  prolonged_bleeding: 0.4
  haematemesis: 0.18
  haemoptysis: 0.12
  nausea: 0.25
  tachycardia: 0.3
  dizziness: 0.22
  low_haemoglobin: 0.35
  hypotension: 0.07
settled_by: [Nasal endoscopy, Blood count and clotting tests]
treatments: [interventional, surgery]
