# Model-written; not reviewed by a clinician.
name: Glanzmann thrombasthenia
synonyms: [Glanzmann disease, Glanzmann syndrome, Thrombasthenia, Glycoprotein IIb/IIIa deficiency]
icd10cm: D69.1
urgency: routine
department: haematology
summary: >-
  A child, often of related parents, has lifelong purpura, severe nosebleeds, gum bleeding and prolonged bleeding from
  cuts or circumcision. Platelet count and size, PT and aPTT are normal, but bleeding time is long and platelets lie
  singly on the smear. Aggregation is absent with ADP, epinephrine and collagen and normal with ristocetin.
per_100k: 0.1
age: {newborn: 0.3, infant: 0.7, child: 1, teen: 0.6, young: 0.25, middle: 0.04, old: 0.01}
female_share: 0.55
course: [years]
findings:
  abnormal_platelet_aggregation: 0.95
  prolonged_bleeding_time: 0.95
  epistaxis: 0.72
  easy_bruising: 0.75
  gum_bleeding: 0.58
  petechiae: 0.55
  prolonged_bleeding: 0.6
  heavy_periods: 0.25
  consanguinity: 0.35
  family_bleeding: 0.3
  thrombocytopenia: 0.02
  giant_platelets: 0.02
  abnormal_ristocetin: 0.04
  prolonged_aptt: 0.02
  gastrointestinal_bleeding: 0.14
settled_by: [Platelet aggregometry, Flow cytometry for glycoprotein IIb/IIIa]
treatments: [supportive, medication]
