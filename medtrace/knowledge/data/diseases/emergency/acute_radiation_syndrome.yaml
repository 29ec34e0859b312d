# Model-written; not reviewed by a clinician.
name: Acute radiation syndrome
synonyms: [Radiation sickness, Radiation poisoning, Acute radiation sickness]
icd10cm: T66.XXXA
urgency: emergency
department: emergency
summary: >-
  Hours after whole-body exposure in a nuclear or industrial accident, a worker has nausea, vomiting, diarrhea, headache
  and skin redness. Lymphocytes fall within two days. After a quiet interval come hair loss, mouth ulcers, fever,
  infections and bleeding, with pancytopenia and an empty marrow. Higher doses cause bloody diarrhea, shock and
  confusion.
per_100k: 0.01
age: {newborn: 0.05, infant: 0.05, child: 0.1, teen: 0.2, young: 1, middle: 1, old: 0.3}
female_share: 0.2
course: [hours, days, weeks]
findings:
  ionising_radiation: 0.92
  nausea: 0.9
  vomiting: 0.85
  diarrhoea: 0.55
  fatigue: 0.7
  headache: 0.4
  fever: 0.45
  skin_erythema: 0.4
  hair_loss: 0.35
  oral_ulcers: 0.25
  lymphopenia: 0.8
  pancytopenia: 0.45
  thrombocytopenia: 0.55
  neutropenia: 0.5
  petechiae: 0.25
  hypocellular_marrow: 0.2
settled_by: [Serial lymphocyte counts, Dosimetry]
treatments: [supportive, medication]
