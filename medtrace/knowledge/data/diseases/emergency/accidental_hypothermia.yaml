# Model-written; not reviewed by a clinician.
name: Accidental hypothermia
synonyms: [Environmental hypothermia, Cold exposure hypothermia]
labels: [Hypothermia]
icd10cm: T68.XXXA
urgency: emergency
department: emergency
implies: hypothermia
summary: >-
  An older, homeless or intoxicated person is found outdoors in winter or pulled from cold water. Core temperature is
  below 35 C. Early shivering, slurred speech, clumsiness and confusion give way to stupor, stiff muscles, dilated
  pupils, slow shallow breathing, bradycardia and hypotension. The skin is cold and pale. The ECG shows Osborn J waves,
  long intervals and atrial or ventricular fibrillation.
per_100k: 5
age: {newborn: 0.4, infant: 0.1, child: 0.08, teen: 0.12, young: 0.3, middle: 0.55, old: 1}
female_share: 0.35
course: [hours]
findings:
  hypothermia: 0.98
  cold_exposure: 0.75
  homelessness: 0.25
  alcohol_excess: 0.3
  prolonged_down_time: 0.25
  submersion: 0.08
  confusion: 0.8
  reduced_consciousness: 0.5
  chills: 0.35
  dysarthria: 0.25
  ataxia: 0.15
  bradycardia: 0.6
  bradypnoea: 0.35
  hypotension: 0.45
  cool_extremities: 0.6
  pallor: 0.35
  hyporeflexia: 0.3
  osborn_waves: 0.4
  prolonged_qt: 0.25
  ecg.atrial_fibrillation: 0.15
  raised_ck: 0.25
  fever: 0.01
  hypoglycaemia: 0.15
settled_by: [Core temperature, ECG, Glucose and electrolytes]
treatments: [supportive]
