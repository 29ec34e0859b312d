# Model-written; not reviewed by a clinician.
name: Malignant hyperthermia
synonyms: [Malignant hyperpyrexia, Anesthetic-induced malignant hyperthermia]
icd10cm: T88.3XXA
urgency: emergency
department: emergency
summary: >-
  During or just after general anesthesia with a volatile agent or succinylcholine, a young patient develops a clenched
  jaw, rapidly rising end-tidal carbon dioxide, tachycardia and generalized muscle rigidity, followed by a steep rise in
  temperature, sweating and mottled skin. Tests show mixed respiratory and metabolic acidosis, hyperkalemia, very high
  creatine kinase and dark urine with myoglobin. A relative may have died under anesthesia.
per_100k: 0.2
age: {newborn: 0.02, infant: 0.2, child: 0.9, teen: 1, young: 0.9, middle: 0.4, old: 0.15}
female_share: 0.33
course: [hours]
findings:
  general_anaesthetic: 0.9
  volatile_anaesthetic: 0.55
  suxamethonium: 0.4
  recent_surgery: 0.55
  masseter_rigidity: 0.4
  muscle_rigidity: 0.85
  raised_end_tidal_co2: 0.55
  hypercapnia: 0.75
  fever: 0.9
  high_fever: 0.65
  hyperpyrexia: 0.35
  tachycardia: 0.92
  tachypnoea: 0.5
  sweating: 0.3
  raised_blood_pressure: 0.4
  hyperkalaemia: 0.5
  raised_ck: 0.65
  myoglobinuria: 0.25
  acidaemia: 0.5
  raised_lactate: 0.35
  family_similar_illness: 0.12
  respiratory_acidosis: 0.75
  metabolic_acidosis: 0.55
  cola_urine: 0.22
  marked_ck: 0.45
settled_by: [Clinical diagnosis, "Blood gas, potassium and creatine kinase", RYR1 or contracture testing]
treatments: [medication, supportive]
