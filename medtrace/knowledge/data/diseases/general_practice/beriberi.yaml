# Model-written; not reviewed by a clinician.
name: Beriberi
synonyms: [Thiamine deficiency, Vitamin B1 deficiency, Wet beriberi, Dry beriberi]
icd10cm: E51.11
urgency: urgent
department: general_practice
summary: >-
  A heavy drinker, a patient after bariatric surgery, or someone living on polished rice develops symmetric numbness,
  burning and weakness of the feet and legs with wasting and lost ankle reflexes. The wet form adds breathlessness,
  edema, tachycardia, bounding pulses and warm limbs from high-output heart failure with a dilated heart. Lactate is
  raised, and thiamine and red cell transketolase activity are low.
per_100k: 0.8
age: {newborn: 0.02, infant: 0.3, child: 0.08, teen: 0.15, young: 0.6, middle: 1, old: 0.6}
female_share: 0.35
course: [weeks, months]
findings:
  alcohol_excess: 0.6
  malnutrition: 0.45
  poor_diet: 0.45
  staple_diet: 0.15
  gastric_surgery: 0.12
  paraesthesia: 0.65
  stocking_glove: 0.5
  burning_feet: 0.3
  leg_weakness: 0.5
  hyporeflexia: 0.55
  muscle_atrophy: 0.25
  dyspnoea: 0.45
  peripheral_oedema: 0.5
  tachycardia: 0.55
  collapsing_pulse: 0.25
  cxr.cardiomegaly: 0.35
  raised_cardiac_output: 0.15
  raised_jugular_venous_pressure: 0.25
  raised_lactate: 0.25
  low_thiamine: 0.35
  fever: 0.02
  areflexia: 0.25
  low_vascular_resistance: 0.45
settled_by: [Whole blood thiamine, Response to thiamine]
treatments: [medication, lifestyle]
