# Model-written; not reviewed by a clinician.
name: Hypernatraemia
synonyms: [Hypernatremia, Hypernatremic dehydration, Hypovolemic hypernatremia]
icd10cm: E87.0
urgency: urgent
department: nephrology
term: hypernatraemia
summary: >-
  A nursing home resident with dementia who cannot reach water, or an infant with diarrhea or poor feeding, becomes
  lethargic, irritable and confused, with twitching, brisk reflexes and sometimes seizures. Mucous membranes are dry,
  the skin doughy and the pulse fast. Serum sodium is above 150, with raised osmolality, chloride and urea, and the
  urine is scanty and concentrated.
per_100k: 15
age: {newborn: 0.5, infant: 0.3, child: 0.04, teen: 0.02, young: 0.04, middle: 0.15, old: 1}
female_share: 0.52
course: [days]
findings:
  hypernatraemia: 0.99
  raised_serum_osmolality: 0.5
  hyperchloraemia: 0.5
  dehydration: 0.75
  low_fluid_intake: 0.5
  dementia: 0.4
  care_home_resident: 0.35
  confusion: 0.7
  fatigue: 0.55
  irritability: 0.2
  polydipsia: 0.25
  tachycardia: 0.5
  oliguria: 0.3
  diarrhoea: 0.2
  fever: 0.25
  hyperreflexia: 0.1
  seizure: 0.07
  raised_urea: 0.65
  raised_creatinine: 0.45
  concentrated_urine: 0.35
settled_by: [Serum sodium, Urine osmolality]
treatments: [supportive]
