# Model-written; not reviewed by a clinician.
name: Thrombotic thrombocytopenic purpura
synonyms: [TTP, Moschcowitz syndrome, ADAMTS13 deficiency, Acquired thrombotic thrombocytopenic purpura]
icd10cm: M31.19
urgency: emergency
department: haematology
summary: >-
  A young or middle-aged woman has days of fatigue, headache, fluctuating confusion or focal deficits, fever, petechiae
  and mild jaundice. There is severe thrombocytopenia and Coombs-negative hemolytic anemia with many schistocytes, very
  high LDH and low haptoglobin. Creatinine is mildly raised, while PT, aPTT and fibrinogen are normal. ADAMTS13 activity
  is below 10 percent.
per_100k: 1.5
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 1, middle: 0.8, old: 0.3}
female_share: 0.7
course: [days]
findings:
  thrombocytopenia: 0.99
  severe_thrombocytopenia: 0.7
  low_haemoglobin: 0.97
  schistocytes: 0.95
  raised_ldh: 0.95
  low_haptoglobin: 0.85
  low_adamts13: 0.92
  confusion: 0.55
  headache: 0.4
  fever: 0.45
  petechiae: 0.6
  raised_creatinine: 0.5
  raised_indirect_bilirubin: 0.7
  reticulocytosis: 0.7
  jaundice: 0.3
  fatigue: 0.65
  pallor: 0.5
  focal_weakness: 0.15
  seizure: 0.12
  abdominal_pain: 0.25
  haematuria: 0.3
  prolonged_pt: 0.04
  low_fibrinogen: 0.02
  bloody_diarrhoea: 0.03
  direct_coombs: 0.02
  haemolysis: 0.95
  bruising: 0.4
  coma: 0.08
  dysarthria: 0.14
settled_by: [ADAMTS13 activity, Blood film, Clotting screen]
treatments: [interventional, immunotherapy]
