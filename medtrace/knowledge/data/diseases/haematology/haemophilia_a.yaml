# Model-written; not reviewed by a clinician.
name: Haemophilia A
synonyms: [Hemophilia A, Classic hemophilia, Factor VIII deficiency, Congenital factor VIII deficiency]
icd10cm: D66
urgency: urgent
department: haematology
implies: known_haemophilia
summary: >-
  A boy whose maternal uncle or grandfather bled easily has a warm, swollen, painful knee, elbow or ankle after trivial
  trauma, deep muscle hematomas, large bruises, or prolonged bleeding after circumcision or dental extraction. The aPTT
  is prolonged and corrects on mixing, while PT, platelet count and bleeding time are normal. Factor VIII activity is
  low.
per_100k: 2.5
age: {newborn: 0.5, infant: 1, child: 1, teen: 0.4, young: 0.15, middle: 0.04, old: 0.02}
female_share: 0.02
course: [hours, days, years]
findings:
  prolonged_aptt: 0.96
  low_factor_viii: 0.98
  haemarthrosis: 0.65
  joint_swelling: 0.55
  knee_pain: 0.35
  easy_bruising: 0.6
  prolonged_bleeding: 0.62
  muscle_haematoma: 0.35
  family_bleeding: 0.5
  affected_male_relatives: 0.45
  mixing_study_corrects: 0.85
  epistaxis: 0.12
  haematuria: 0.1
  petechiae: 0.02
  thrombocytopenia: 0.01
  prolonged_pt: 0.02
  prolonged_bleeding_time: 0.04
  low_vwf: 0.02
  abnormal_ristocetin: 0.01
  intracerebral_blood: 0.04
settled_by: [Factor VIII assay, Clotting screen with mixing study]
treatments: [medication, gene_therapy]
