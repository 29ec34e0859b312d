# Model-written; not reviewed by a clinician.
name: Concussion
synonyms: [Mild traumatic brain injury, Cerebral concussion]
icd10cm: S06.0XAA
urgency: urgent
department: emergency
is_a: closed_head_injury
summary: >-
  After a blow to the head in sport, a fall or a collision, a patient is dazed or briefly unconscious and cannot recall
  the event. Headache, dizziness, nausea, sensitivity to light and noise, poor concentration, irritability and disturbed
  sleep follow and may last weeks. The patient is alert, with equal pupils and a nonfocal examination. Head CT is
  normal.
per_100k: 400
age: {newborn: 0.02, infant: 0.2, child: 0.6, teen: 1, young: 0.6, middle: 0.3, old: 0.45}
female_share: 0.42
course: [hours, days, weeks]
findings:
  head_injury: 0.92
  headache: 0.85
  dizziness: 0.55
  amnesia: 0.35
  confusion: 0.4
  nausea: 0.4
  vomiting: 0.15
  syncope: 0.25
  poor_concentration: 0.4
  photophobia: 0.3
  phonophobia: 0.2
  irritability: 0.2
  insomnia: 0.2
  fatigue: 0.35
  sports_activity: 0.4
  normal_brain_imaging: 0.4
  blurred_vision: 0.15
  hemiparesis: 0.003
  anisocoria: 0.002
  fever: 0.01
settled_by: [Clinical diagnosis, Head CT if there are warning signs]
treatments: [observation, supportive]
