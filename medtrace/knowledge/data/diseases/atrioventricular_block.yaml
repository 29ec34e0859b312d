# Model-written; not reviewed by a clinician.
name: High-grade atrioventricular block
synonyms: [Complete heart block, Third-degree atrioventricular block, Third-degree heart block, Second-degree atrioventricular block,
  Heart block, AV block]
icd10cm: I44.2
urgency: emergency
summary: An older patient has fatigue, dizziness or sudden blackouts with a very slow pulse. The ECG
  shows dropped beats or P waves unrelated to the QRS complexes.
prevalence: 0.0034
age: {child: 0.06, young: 0.12, middle: 0.5, old: 2.7}
sex: {F: 0.9, M: 1.1}
findings:
  dizziness: 0.64
  syncope: 0.42
  fatigue: 0.55
  dyspnoea: 0.4
  exertional_dyspnoea: 0.32
  exercise_intolerance: 0.35
  chest_pain: 0.14
  palpitations: 0.13
  confusion: 0.12
  episodic_symptoms: 0.28
  fever: 0.03
  bradycardia: 0.9
  tachycardia: 0.01
  hypotension: 0.19
  cannon_waves: 0.22
  irregular_pulse: 0.18
  hypertension: 0.6
  known_coronary_disease: 0.28
  rate_slowing_drug: 0.32
  hyperkalaemia: 0.07
  high_grade_av_block: 0.92
  ecg.conduction_disturbance: 0.94
  ecg.first_degree_av_block: 0.22
  ecg.right_bundle_branch_block: 0.25
  ecg.left_bundle_branch_block: 0.13
  ecg.left_anterior_fascicular_block: 0.19
  ecg.sinus_bradycardia: 0.2
  cxr.cardiomegaly: 0.22
settled_by: [12-lead ECG, Ambulatory ECG monitoring, Electrolytes and medication review]
