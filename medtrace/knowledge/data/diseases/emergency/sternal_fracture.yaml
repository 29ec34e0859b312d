# Model-written; not reviewed by a clinician.
name: Sternal fracture
synonyms: [Sternum fracture, Manubrium fracture]
icd10cm: S22.20XA
urgency: urgent
department: emergency
implies: fracture_seen
summary: >-
  After a crash against a seat belt or a steering wheel, the breastbone is very tender and hurts on breathing. CT or a
  lateral film shows the fracture.
per_100k: 6
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.5
course: [hours, days]
findings:
  trauma: 0.95
  chest_trauma: 0.85
  chest_pain: 0.96
  chest_wall_tenderness: 0.92
  chest_wall_bruising: 0.45
  pleuritic_chest_pain: 0.55
  fracture_seen: 0.9
settled_by: [CT of the chest, ECG and troponin]
treatments: [supportive, observation]
