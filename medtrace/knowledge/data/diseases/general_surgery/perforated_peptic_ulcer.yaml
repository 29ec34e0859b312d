# Model-written; not reviewed by a clinician.
name: Perforated peptic ulcer
synonyms: [Perforated duodenal ulcer, Perforated gastric ulcer, Peptic ulcer perforation]
icd10cm: K27.5
urgency: emergency
department: general_surgery
is_a: bowel_perforation
summary: >-
  An adult with previous ulcer pain, anti-inflammatory or steroid use or smoking has sudden, severe epigastric pain that
  spreads over the whole abdomen and to the shoulder. The patient lies still, tachycardic and sweating, with a rigid
  board-like abdomen, rebound tenderness and absent bowel sounds. Upright chest radiograph or CT shows free air under
  the diaphragm.
per_100k: 8
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.42
course: [hours]
findings:
  severe_abdominal_pain: 0.9
  epigastric_pain: 0.75
  diffuse_abdominal_pain: 0.5
  sudden_onset: 0.8
  abdominal_rigidity: 0.72
  guarding: 0.85
  rebound_tenderness: 0.72
  diffuse_abdominal_tenderness: 0.6
  reduced_bowel_sounds: 0.55
  tachycardia: 0.75
  hypotension: 0.28
  fever: 0.35
  vomiting: 0.4
  radiation_to_shoulder: 0.22
  nsaid: 0.5
  dx.peptic_ulcer: 0.3
  heartburn: 0.25
  smoking: 0.45
  leucocytosis: 0.7
  pneumoperitoneum: 0.85
  marked_lipase: 0.02
settled_by: [Upright chest radiograph, Abdominal CT]
treatments: [surgery, antibiotics]
