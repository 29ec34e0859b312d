# Model-written; not reviewed by a clinician.
name: Carbon monoxide poisoning
synonyms: [CO poisoning, Carbon monoxide toxicity, Carbon monoxide intoxication]
icd10cm: T58.91XA
urgency: emergency
department: emergency
summary: >-
  In winter, after using a heater, wood stove or generator indoors, or after a fire or engine exhaust exposure, several
  members of a household have dull headache, dizziness, nausea, fatigue and confusion that improve away from home.
  Severe cases have syncope, chest pain, seizures or coma, occasionally with cherry-red skin. Pulse oximetry reads
  normal, but carboxyhemoglobin is raised, with lactic acidosis; MRI may show globus pallidus lesions.
per_100k: 12
age: {newborn: 0.2, infant: 0.5, child: 0.7, teen: 0.7, young: 1, middle: 0.9, old: 0.8}
female_share: 0.5
course: [hours, days]
findings:
  carbon_monoxide_exposure: 0.6
  fire_exposure: 0.22
  household_same_symptoms: 0.3
  headache: 0.85
  dizziness: 0.6
  nausea: 0.55
  vomiting: 0.3
  fatigue: 0.5
  confusion: 0.5
  reduced_consciousness: 0.25
  syncope: 0.18
  dyspnoea: 0.25
  chest_pain: 0.1
  tachycardia: 0.45
  cherry_red_skin: 0.15
  raised_carboxyhaemoglobin: 0.7
  raised_lactate: 0.35
  metabolic_acidosis: 0.25
  globus_pallidus_lesion: 0.06
  fever: 0.02
  hypoxaemia: 0.08
  cyanosis: 0.02
settled_by: [Carboxyhaemoglobin by co-oximetry, ECG and troponin]
treatments: [supportive]
