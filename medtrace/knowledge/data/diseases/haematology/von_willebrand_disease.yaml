# Model-written; not reviewed by a clinician.
name: Von Willebrand disease
synonyms: [VWD, Von Willebrand factor deficiency, Von Willebrand disorder, Angiohemophilia]
icd10cm: D68.00
urgency: routine
department: haematology
summary: >-
  A teenage girl or young adult has heavy periods since menarche, frequent nosebleeds, easy bruising and prolonged
  bleeding after dental extraction, surgery or childbirth; a parent bleeds similarly. Platelet count and PT are normal,
  bleeding time is prolonged and aPTT is normal or mildly prolonged. Von Willebrand factor antigen, ristocetin cofactor
  activity and factor VIII are reduced.
per_100k: 12
age: {newborn: 0.03, infant: 0.1, child: 0.6, teen: 1, young: 0.7, middle: 0.2, old: 0.06}
female_share: 0.68
course: [months, years]
findings:
  easy_bruising: 0.65
  epistaxis: 0.58
  heavy_periods: 0.52
  prolonged_bleeding: 0.62
  gum_bleeding: 0.35
  family_bleeding: 0.58
  prolonged_bleeding_time: 0.78
  prolonged_aptt: 0.55
  low_vwf: 0.93
  abnormal_ristocetin: 0.85
  low_factor_viii: 0.5
  low_haemoglobin: 0.3
  microcytosis: 0.2
  petechiae: 0.1
  haemarthrosis: 0.04
  thrombocytopenia: 0.04
  prolonged_pt: 0.02
  gastrointestinal_bleeding: 0.08
settled_by: [Von Willebrand factor antigen and activity, Factor VIII assay]
treatments: [medication]
