# Model-written; not reviewed by a clinician.
name: Haemolytic uraemic syndrome
synonyms: [Hemolytic uremic syndrome, HUS, Hemolytic-uremic syndrome, Shiga toxin-associated hemolytic uremic syndrome,
  Atypical hemolytic uremic syndrome, STEC-HUS]
icd10cm: D59.30
urgency: emergency
department: nephrology
summary: >-
  A young child, about a week after bloody diarrhea from undercooked beef or farm contact, becomes pale, lethargic and
  puffy and passes little urine. There may be petechiae, jaundice and hypertension. Tests show hemolytic anemia with
  schistocytes, thrombocytopenia and acute kidney injury with hematuria and proteinuria. Clotting times are normal and
  stool contains Shiga toxin-producing E. coli.
per_100k: 2
age: {newborn: 0.02, infant: 0.4, child: 1, teen: 0.15, young: 0.08, middle: 0.05, old: 0.08}
female_share: 0.52
course: [days]
findings:
  low_haemoglobin: 0.97
  thrombocytopenia: 0.94
  raised_creatinine: 0.96
  raised_urea: 0.9
  schistocytes: 0.92
  bloody_diarrhoea: 0.72
  diarrhoea: 0.88
  abdominal_pain: 0.55
  vomiting: 0.45
  oliguria: 0.6
  pallor: 0.75
  fatigue: 0.6
  haematuria: 0.55
  proteinuria: 0.5
  raised_ldh: 0.9
  low_haptoglobin: 0.75
  petechiae: 0.3
  jaundice: 0.2
  peripheral_oedema: 0.3
  undercooked_beef: 0.3
  shiga_toxin: 0.7
  prolonged_pt: 0.03
  low_adamts13: 0.01
  direct_coombs: 0.03
  haemolysis: 0.92
  seizure: 0.1
  confusion: 0.14
  reticulocytosis: 0.7
  fever: 0.25
settled_by: ["Blood count, film and creatinine", Stool Shiga toxin test]
treatments: [supportive]
