# Model-written; not reviewed by a clinician.
name: Refeeding syndrome
synonyms: [Refeeding hypophosphatemia, Nutritional recovery syndrome]
icd10cm: E87.8
urgency: emergency
department: gastroenterology
summary: >-
  Two to five days after feeding is restarted in a starved patient with anorexia nervosa, alcohol dependence or cancer,
  there is new weakness, confusion, tingling, leg edema, breathlessness and palpitations, sometimes seizures, arrhythmia
  or heart failure. Body mass index is very low. Phosphate falls sharply, along with potassium and magnesium; creatine
  kinase and glucose may rise and the QT interval lengthens.
per_100k: 2
age: {newborn: 0.01, infant: 0.05, child: 0.1, teen: 1, young: 0.8, middle: 0.6, old: 0.7}
female_share: 0.68
course: [days]
findings:
  feeding_restarted: 0.55
  parenteral_nutrition: 0.22
  dx.anorexia_nervosa: 0.45
  alcohol_excess: 0.25
  malnutrition: 0.55
  underweight: 0.7
  weight_loss: 0.5
  in_hospital_onset: 0.4
  hypophosphataemia: 0.9
  hypokalaemia: 0.7
  hypomagnesaemia: 0.6
  muscle_weakness: 0.55
  confusion: 0.35
  peripheral_oedema: 0.4
  dyspnoea: 0.3
  tachycardia: 0.45
  paraesthesia: 0.2
  seizure: 0.1
  raised_ck: 0.2
  prolonged_qt: 0.2
  fever: 0.03
settled_by: ["Phosphate, potassium and magnesium", ECG]
treatments: [medication, supportive]
