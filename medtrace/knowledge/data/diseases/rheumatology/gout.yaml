# Model-written; not reviewed by a clinician.
name: Gout
synonyms: [Gouty arthritis, Acute gout, Acute gouty arthritis, Podagra, Tophaceous gout, Chronic gout, Gout flare,
  Monosodium urate arthropathy]
icd10cm: M10.9
urgency: urgent
department: rheumatology
summary: >-
  An obese, hypertensive man taking a diuretic wakes after a heavy meal or alcohol with excruciating pain in a red, hot,
  swollen first metatarsophalangeal joint, ankle or knee, too tender for a bedsheet. He has had similar attacks and may
  have chalky tophi on the ears, fingers or elbows. Uric acid is usually raised. Joint fluid shows needle-shaped,
  negatively birefringent crystals and no organisms.
per_100k: 250
age: {newborn: 0, infant: 0, child: 0.001, teen: 0.005, young: 0.25, middle: 0.8, old: 1}
female_share: 0.22
course: [hours, days]
findings:
  joint_pain: 0.95
  great_toe_pain: 0.62
  joint_swelling: 0.85
  hot_joint: 0.72
  skin_erythema: 0.62
  local_warmth: 0.55
  sudden_onset: 0.58
  night_pain: 0.3
  knee_pain: 0.24
  ankle_pain: 0.2
  episodic_symptoms: 0.4
  tophi: 0.18
  alcohol_excess: 0.3
  recent_alcohol_intake: 0.25
  high_purine_diet: 0.25
  obesity: 0.48
  hypertension: 0.55
  thiazide: 0.22
  chronic_kidney_disease: 0.2
  hyperuricaemia: 0.78
  urate_crystals: 0.9
  inflammatory_synovial_fluid: 0.72
  overhanging_erosions: 0.18
  raised_crp: 0.65
  fever: 0.14
  cppd_crystals: 0.01
  joint_effusion: 0.5
settled_by: [Joint aspiration with polarised microscopy, Serum urate]
treatments: [medication, lifestyle]
