# Model-written; not reviewed by a clinician.
name: Stroke
synonyms: [Cerebrovascular accident, CVA, Cerebral vascular accident]
icd10cm: I63.9
urgency: emergency
department: neurology
term: previous_stroke
summary: >-
  An older adult with vascular risk factors suddenly has one-sided weakness or numbness, a facial droop, or slurred or
  lost speech, and the deficit persists. Imaging has yet to tell infarction from hemorrhage.
per_100k: 25
age: {newborn: 0.002, infant: 0.002, child: 0.002, teen: 0.005, young: 0.05, middle: 0.4, old: 1}
female_share: 0.5
course: [hours, days]
findings:
  sudden_onset: 0.7
  hemiparesis: 0.7
  facial_weakness: 0.5
  dysarthria: 0.48
  aphasia: 0.3
  hemisensory_loss: 0.28
  hypertension: 0.72
  raised_blood_pressure: 0.62
  gait_disturbance: 0.33
  headache: 0.18
  confusion: 0.18
  transient_deficit: 0.03
  fever: 0.03
settled_by: [Non-contrast head CT with CT angiography, MRI]
treatments: [medication, interventional, physiotherapy]
