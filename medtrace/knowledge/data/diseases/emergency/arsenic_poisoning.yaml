# Model-written; not reviewed by a clinician.
name: Arsenic poisoning
synonyms: [Arsenic toxicity, Arsenicosis, Arsenic intoxication]
icd10cm: T57.0X1A
urgency: emergency
department: emergency
summary: >-
  After exposure to pesticides, treated wood or contaminated well water, acute poisoning causes vomiting, abdominal
  pain, profuse rice-water diarrhea, garlic breath, hypotension and a prolonged QT interval. Chronic exposure gives
  painful stocking-glove neuropathy with distal weakness, raindrop hyperpigmentation, thick keratotic palms and soles
  and transverse white nail bands. There may be pancytopenia, and urinary arsenic is raised.
per_100k: 0.15
age: {newborn: 0, infant: 0.05, child: 0.2, teen: 0.3, young: 0.9, middle: 1, old: 0.5}
female_share: 0.35
course: [hours, weeks, months]
findings:
  arsenic_exposure: 0.4
  pesticide_exposure: 0.25
  untreated_water: 0.2
  vomiting: 0.55
  abdominal_pain: 0.55
  watery_diarrhoea: 0.5
  rice_water_stool: 0.12
  garlic_odour: 0.4
  hypotension: 0.25
  prolonged_qt: 0.3
  stocking_glove: 0.45
  paraesthesia: 0.5
  distal_weakness: 0.25
  hyporeflexia: 0.25
  raindrop_pigmentation: 0.35
  hyperpigmentation: 0.35
  mees_lines: 0.3
  low_haemoglobin: 0.35
  confusion: 0.2
  fever: 0.04
  profuse_diarrhoea: 0.3
  hair_loss: 0.12
  muscle_cramps: 0.22
settled_by: ["24-hour urine arsenic", ECG]
treatments: [medication, supportive]
