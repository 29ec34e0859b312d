# Model-written; not reviewed by a clinician.
name: Mechanical fall
synonyms: [Accidental fall]
icd10cm: R29.6
urgency: routine
by_exclusion: true
department: emergency
implies: fall
summary: >-
  An older person trips or slips, without dizziness or fainting, and has at most bruises. Films show no fracture, and
  they walk as before.
per_100k: 250
age: {newborn: 0.002, infant: 0.002, child: 0.002, teen: 0.005, young: 0.05, middle: 0.4, old: 1}
female_share: 0.62
course: [hours, days]
findings:
  fall: 0.98
  bruising: 0.45
  gait_disturbance: 0.4
  recurrent_falls: 0.35
  polypharmacy: 0.35
  syncope: 0.02
  fracture_seen: 0.02
  chest_pain: 0.02
  fever: 0.01
settled_by: [Examination and radiographs, Postural blood pressure and ECG]
treatments: [physiotherapy, observation]
