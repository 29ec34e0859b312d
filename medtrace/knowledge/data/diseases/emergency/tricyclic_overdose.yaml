# Model-written; not reviewed by a clinician.
name: Tricyclic antidepressant overdose
synonyms: [Tricyclic antidepressant poisoning, Tricyclic antidepressant toxicity, TCA overdose, TCA toxicity,
  Amitriptyline overdose, Tricyclic overdose]
icd10cm: T43.011A
urgency: emergency
department: emergency
summary: >-
  A patient with depression, migraine or neuropathic pain is found drowsy or comatose beside an empty pill bottle. There
  are seizures, tachycardia, hypotension and fever, with dilated pupils, dry flushed skin, dry mouth, reduced bowel
  sounds and a distended bladder. The ECG shows sinus tachycardia with a widened QRS complex, prolonged QT and a tall
  terminal R wave in aVR, progressing to ventricular arrhythmia.
per_100k: 3
age: {newborn: 0, infant: 0.02, child: 0.15, teen: 0.7, young: 1, middle: 0.7, old: 0.25}
female_share: 0.62
course: [hours]
findings:
  tricyclic: 0.7
  overdose: 0.8
  known_depression: 0.6
  suicide_attempt: 0.55
  confusion: 0.75
  reduced_consciousness: 0.6
  coma: 0.25
  seizure: 0.3
  tachycardia: 0.85
  hypotension: 0.45
  mydriasis: 0.6
  dry_flushed_skin: 0.35
  flushing: 0.3
  dry_mouth: 0.4
  reduced_bowel_sounds: 0.35
  urinary_retention: 0.25
  fever: 0.3
  wide_qrs: 0.7
  prolonged_qt: 0.45
  terminal_r_avr: 0.25
  wide_complex_tachycardia: 0.15
  metabolic_acidosis: 0.25
  sweating: 0.02
  miosis: 0.02
  agitation: 0.25
  hallucinations: 0.1
settled_by: [ECG for QRS width, Blood gas]
treatments: [medication, supportive]
