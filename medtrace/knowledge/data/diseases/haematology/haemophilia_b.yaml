# Model-written; not reviewed by a clinician.
name: Haemophilia B
synonyms: [Hemophilia B, Christmas disease, Factor IX deficiency]
icd10cm: D67
urgency: urgent
department: haematology
implies: known_haemophilia
summary: >-
  A boy with affected men on his mother's side has bleeding into joints and muscles, large bruises and delayed,
  prolonged bleeding after circumcision, injury or tooth extraction. The aPTT is prolonged and corrects with normal
  plasma. PT, platelet count, bleeding time and factor VIII are normal, and factor IX activity is low.
per_100k: 0.5
age: {newborn: 0.5, infant: 1, child: 1, teen: 0.4, young: 0.15, middle: 0.04, old: 0.02}
female_share: 0.02
course: [hours, days, years]
findings:
  prolonged_aptt: 0.96
  low_factor_ix: 0.98
  haemarthrosis: 0.6
  joint_swelling: 0.5
  knee_pain: 0.3
  easy_bruising: 0.6
  prolonged_bleeding: 0.62
  muscle_haematoma: 0.35
  family_bleeding: 0.5
  affected_male_relatives: 0.45
  mixing_study_corrects: 0.85
  low_factor_viii: 0.01
  petechiae: 0.02
  thrombocytopenia: 0.01
  prolonged_pt: 0.02
  prolonged_bleeding_time: 0.04
  gastrointestinal_bleeding: 0.08
settled_by: [Factor IX assay, Clotting screen with mixing study]
treatments: [medication, gene_therapy]
