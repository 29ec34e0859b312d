# Model-written; not reviewed by a clinician.
name: Epistaxis
synonyms: [Nosebleed]
icd10cm: R04.0
urgency: urgent
department: otolaryngology
implies: epistaxis
summary: >-
  Blood runs from the nose, after picking, in dry air or on an anticoagulant, and mostly stops with pressure or cautery.
per_100k: 60
age: {newborn: 0.2, infant: 0.3, child: 0.3, teen: 0.4, young: 0.5, middle: 0.7, old: 1}
female_share: 0.45
course: [hours, days]
findings:
  epistaxis: 0.99
  anticoagulant_use: 0.25
  hypertension: 0.35
  aspirin: 0.22
  low_haemoglobin: 0.08
  petechiae: 0.01
  fever: 0.01
settled_by: [Nasal examination, Blood count and INR]
treatments: [supportive, interventional]
