# Model-written; not reviewed by a clinician.
name: Bernard-Soulier syndrome
synonyms: [Bernard-Soulier disease, Glycoprotein Ib deficiency]
icd10cm: D69.1
urgency: routine
department: haematology
summary: >-
  A child, often of related parents, has lifelong nosebleeds, gum bleeding, bruising, petechiae and later heavy periods.
  Platelets are moderately low and very large, and bleeding time is prolonged with normal PT and aPTT. Platelets
  aggregate with ADP and collagen but not with ristocetin, and adding normal plasma does not correct this. Glycoprotein
  Ib is deficient.
per_100k: 0.1
age: {newborn: 0.2, infant: 0.6, child: 1, teen: 0.6, young: 0.3, middle: 0.05, old: 0.01}
female_share: 0.52
course: [years]
findings:
  giant_platelets: 0.95
  thrombocytopenia: 0.88
  abnormal_ristocetin: 0.92
  prolonged_bleeding_time: 0.92
  epistaxis: 0.7
  easy_bruising: 0.7
  gum_bleeding: 0.5
  petechiae: 0.45
  heavy_periods: 0.25
  prolonged_bleeding: 0.55
  consanguinity: 0.3
  family_bleeding: 0.3
  prolonged_aptt: 0.02
  low_vwf: 0.02
settled_by: [Platelet aggregometry, Flow cytometry for glycoprotein Ib]
treatments: [supportive, medication]
