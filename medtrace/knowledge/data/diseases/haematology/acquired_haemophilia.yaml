# Model-written; not reviewed by a clinician.
name: Acquired haemophilia
synonyms: [Acquired hemophilia, Acquired hemophilia A, Acquired factor VIII inhibitor, Acquired factor VIII deficiency]
icd10cm: D68.311
urgency: emergency
department: haematology
implies: known_haemophilia
summary: >-
  An elderly person with cancer or autoimmune disease, or a woman after childbirth, who has never bled abnormally
  develops extensive spontaneous ecchymoses and muscle or retroperitoneal hematomas with falling hemoglobin. The aPTT is
  prolonged and fails to correct on mixing, while PT and platelets are normal. Factor VIII is very low and an inhibitor
  is detected.
per_100k: 0.2
age: {newborn: 0, infant: 0, child: 0, teen: 0.01, young: 0.25, middle: 0.3, old: 1}
female_share: 0.52
course: [days, weeks]
findings:
  prolonged_aptt: 0.98
  factor_inhibitor: 0.95
  low_factor_viii: 0.95
  easy_bruising: 0.85
  muscle_haematoma: 0.55
  low_haemoglobin: 0.7
  haematuria: 0.15
  postpartum: 0.1
  cancer: 0.15
  connective_tissue_disease: 0.15
  haemarthrosis: 0.06
  mixing_study_corrects: 0.03
  family_bleeding: 0.01
  thrombocytopenia: 0.03
  prolonged_pt: 0.03
settled_by: [Mixing study, Factor VIII level and inhibitor titre]
treatments: [medication, immunotherapy]
