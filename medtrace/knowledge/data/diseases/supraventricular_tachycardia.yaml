# Model-written; not reviewed by a clinician.
name: Supraventricular tachycardia
synonyms: [Paroxysmal supraventricular tachycardia, SVT, PSVT, Atrioventricular nodal re-entrant tachycardia,
  AVNRT]
icd10cm: I47.10
urgency: urgent
summary: Attacks of rapid regular palpitations start and stop abruptly, with light-headedness or chest
  discomfort, often in an otherwise healthy person. The ECG shows a narrow-complex tachycardia that
  ends with vagal manoeuvres or adenosine.
prevalence: 0.0089
age: {child: 0.5, young: 1.4, middle: 1.1, old: 0.65}
sex: {F: 1.3, M: 0.7}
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
settled_by: [12-lead ECG during symptoms, Ambulatory ECG monitoring]
