# Model-written; not reviewed by a clinician.
name: Cardiac arrest
synonyms: [Cardiopulmonary arrest, Out-of-hospital cardiac arrest, Pulseless electrical activity]
icd10cm: I46.9
urgency: emergency
department: emergency
implies: cardiac_arrest
summary: >-
  The patient collapses, unresponsive, with no pulse and absent or gasping breaths. Chest compressions are started. The
  monitor shows asystole, pulseless electrical activity or a shockable rhythm.
per_100k: 40
age: {newborn: 0.002, infant: 0.002, child: 0.002, teen: 0.005, young: 0.05, middle: 0.4, old: 1}
female_share: 0.37
course: [hours]
findings:
  cardiac_arrest: 0.95
  reduced_consciousness: 0.95
  not_breathing: 0.65
  sudden_onset: 0.65
  cyanosis: 0.35
  gasping: 0.28
  raised_lactate: 0.6
  known_coronary_disease: 0.35
  fixed_pupil: 0.22
settled_by: [Pulse and rhythm check, ECG, Blood gas]
treatments: [supportive, medication, interventional]
