# Model-written; not reviewed by a clinician.
name: Cyanide poisoning
synonyms: [Cyanide toxicity, Cyanide intoxication, Hydrogen cyanide poisoning, Nitroprusside toxicity]
icd10cm: T65.0X1A
urgency: emergency
department: emergency
summary: >-
  A person rescued from a building fire, an industrial worker, or a patient on a prolonged nitroprusside infusion
  rapidly develops headache, confusion, tachypnea, seizures, coma and cardiovascular collapse. The skin is flushed or
  cherry red without cyanosis and the breath may smell of bitter almonds. There is severe lactic acidosis with a high
  anion gap, normal arterial oxygen and bright red venous blood.
per_100k: 0.4
age: {newborn: 0.02, infant: 0.1, child: 0.2, teen: 0.3, young: 1, middle: 1, old: 0.7}
female_share: 0.4
course: [hours]
findings:
  fire_exposure: 0.5
  cyanide_exposure: 0.45
  confusion: 0.8
  headache: 0.45
  reduced_consciousness: 0.55
  seizure: 0.3
  tachypnoea: 0.6
  dyspnoea: 0.4
  tachycardia: 0.55
  hypotension: 0.45
  vomiting: 0.3
  flushing: 0.25
  cherry_red_skin: 0.25
  almond_odour: 0.25
  marked_lactate: 0.75
  metabolic_acidosis: 0.8
  raised_anion_gap: 0.6
  bright_venous_blood: 0.25
  airway_soot: 0.25
  cyanosis: 0.03
settled_by: [Lactate and blood gas with venous saturation, Clinical diagnosis]
treatments: [medication, supportive]
