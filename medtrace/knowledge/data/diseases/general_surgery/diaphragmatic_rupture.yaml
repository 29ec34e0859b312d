# Model-written; not reviewed by a clinician.
name: Diaphragmatic rupture
synonyms: [Traumatic diaphragmatic hernia, Ruptured diaphragm, Diaphragmatic injury, Diaphragm rupture]
icd10cm: S27.808A
urgency: emergency
department: general_surgery
summary: >-
  After blunt or penetrating thoracoabdominal trauma, sometimes months later, a patient has dyspnea, left chest and
  upper abdominal pain referred to the shoulder, and vomiting. Breath sounds are decreased at the left base, where bowel
  sounds may be heard. X-ray shows an elevated, indistinct hemidiaphragm with stomach, bowel loops or the nasogastric
  tube in the chest and mediastinal shift.
per_100k: 1
age: {newborn: 0, infant: 0.01, child: 0.12, teen: 0.5, young: 1, middle: 0.7, old: 0.35}
female_share: 0.25
course: [hours, days, months]
findings:
  trauma: 0.96
  abdominal_trauma: 0.55
  chest_trauma: 0.5
  deceleration_injury: 0.55
  chest_bowel_sounds: 0.78
  raised_hemidiaphragm: 0.6
  cxr.hernia: 0.5
  dyspnoea: 0.78
  chest_pain: 0.55
  abdominal_pain: 0.58
  shoulder_tip_pain: 0.25
  vomiting: 0.25
  reduced_breath_sounds: 0.78
  tracheal_deviation: 0.35
  tachypnoea: 0.62
  tachycardia: 0.6
  hypoxaemia: 0.45
  scaphoid_abdomen: 0.12
  rib_fracture_seen: 0.4
  cxr.effusion: 0.3
  fever: 0.04
settled_by: [CT of the chest and abdomen, Chest X-ray with a nasogastric tube]
treatments: [surgery]
