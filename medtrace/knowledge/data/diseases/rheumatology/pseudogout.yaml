# Model-written; not reviewed by a clinician.
name: Pseudogout
synonyms: [Calcium pyrophosphate deposition disease, Calcium pyrophosphate arthritis, Acute CPP crystal arthritis,
  Pyrophosphate arthropathy, CPPD]
icd10cm: M11.20
urgency: urgent
department: rheumatology
summary: >-
  An elderly patient, often after surgery or illness or with hyperparathyroidism, hemochromatosis or low magnesium, has
  an acutely painful, warm, swollen knee or wrist with an effusion and limited movement. Uric acid is normal.
  Radiographs show linear calcification of the menisci or articular cartilage. Joint fluid is inflammatory and sterile,
  with rhomboid, weakly positively birefringent crystals.
per_100k: 35
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.02, middle: 0.2, old: 1}
female_share: 0.52
course: [hours, days]
findings:
  joint_pain: 0.98
  knee_pain: 0.7
  wrist_pain: 0.25
  joint_swelling: 0.9
  hot_joint: 0.65
  joint_effusion: 0.62
  local_warmth: 0.5
  reduced_range_of_motion: 0.5
  sudden_onset: 0.45
  chondrocalcinosis: 0.75
  cppd_crystals: 0.92
  inflammatory_synovial_fluid: 0.75
  dx.haemochromatosis: 0.08
  dx.primary_hyperparathyroidism: 0.08
  hypercalcaemia: 0.12
  recent_surgery: 0.14
  fever: 0.18
  raised_crp: 0.68
  great_toe_pain: 0.03
  urate_crystals: 0.02
settled_by: [Joint aspiration with polarised microscopy, X-ray of the joint]
treatments: [medication]
