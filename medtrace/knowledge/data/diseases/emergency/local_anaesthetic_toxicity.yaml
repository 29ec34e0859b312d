# Model-written; not reviewed by a clinician.
name: Local anaesthetic systemic toxicity
synonyms: [Local anesthetic systemic toxicity, Local anesthetic toxicity, Lidocaine toxicity, Bupivacaine toxicity]
icd10cm: T41.3X1A
urgency: emergency
department: emergency
summary: >-
  Minutes after a nerve block, epidural dose or large infiltration of lidocaine or bupivacaine, a patient reports
  numbness around the mouth, a metallic taste, ringing in the ears and lightheadedness, then becomes agitated with
  twitching and has a generalized seizure. Bradycardia, a widened QRS complex, ventricular arrhythmia, hypotension and
  cardiac arrest may follow.
per_100k: 0.4
age: {newborn: 0.1, infant: 0.3, child: 0.3, teen: 0.4, young: 1, middle: 0.9, old: 0.9}
female_share: 0.6
course: [hours]
findings:
  local_anaesthetic: 0.92
  perioral_tingling: 0.5
  metallic_taste: 0.4
  tinnitus: 0.4
  dizziness: 0.4
  agitation: 0.35
  confusion: 0.4
  seizure: 0.6
  myoclonus: 0.15
  dysarthria: 0.15
  hypotension: 0.35
  bradycardia: 0.3
  wide_qrs: 0.2
  cardiac_arrest: 0.12
  sudden_onset: 0.5
  urticaria: 0.01
  fever: 0.01
settled_by: [Clinical diagnosis, ECG]
treatments: [medication, supportive]
