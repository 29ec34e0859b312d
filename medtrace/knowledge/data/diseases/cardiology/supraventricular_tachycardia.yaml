# Model-written; not reviewed by a clinician.
name: Supraventricular tachycardia
synonyms: [Paroxysmal supraventricular tachycardia, SVT, PSVT, Atrioventricular nodal re-entrant tachycardia, AVNRT,
  Atrioventricular reentrant tachycardia, AV nodal reentrant tachycardia]
icd10cm: I47.10
urgency: urgent
department: cardiology
implies: narrow_complex_tachycardia
summary: >-
  A young, otherwise healthy adult has episodes of rapid regular palpitations that start and stop abruptly, with
  lightheadedness, neck pounding and breathlessness. Infants feed poorly and look pale. The pulse is 150 to 250 per
  minute. ECG shows a regular narrow-complex tachycardia with hidden or retrograde P waves, which ends with a Valsalva
  maneuver, carotid massage or adenosine.
per_100k: 45
age: {newborn: 0.4, infant: 0.35, child: 0.2, teen: 0.5, young: 0.8, middle: 1, old: 1}
female_share: 0.63
course: [hours]
findings:
  palpitations: 0.94
  sudden_onset: 0.75
  episodic_symptoms: 0.58
  dizziness: 0.52
  dyspnoea: 0.4
  chest_pain: 0.3
  chest_tightness: 0.22
  anxiety: 0.32
  sweating: 0.17
  fatigue: 0.23
  syncope: 0.07
  fever: 0.02
  tachycardia: 0.88
  hypotension: 0.08
  cannon_waves: 0.08
  caffeine_excess: 0.14
  emotional_stress: 0.13
  stimulant_use: 0.04
  narrow_complex_tachycardia: 0.85
  vagal_termination: 0.62
  absent_p_waves: 0.28
  st_depression: 0.2
  ecg.st_t_change: 0.28
  ecg.sinus_tachycardia: 0.14
  marked_tachycardia: 0.85
  polyuria: 0.05
  irregularly_irregular_pulse: 0.01
  flutter_waves: 0.01
settled_by: [ECG during an episode, Ambulatory ECG monitoring]
treatments: [medication, interventional]
