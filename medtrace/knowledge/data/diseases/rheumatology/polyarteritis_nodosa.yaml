# Model-written; not reviewed by a clinician.
name: Polyarteritis nodosa
synonyms: [Periarteritis nodosa, Cutaneous polyarteritis nodosa, Kussmaul-Maier disease]
icd10cm: M30.0
urgency: urgent
department: rheumatology
implies: known_vasculitis
summary: >-
  A middle-aged man, sometimes with hepatitis B, has weeks of fever, weight loss, myalgia, abdominal pain after meals,
  testicular pain and asymmetric foot or wrist drop. There is new hypertension, livedo, tender skin nodules and ulcers,
  and kidney impairment without casts. The lungs are spared and ANCA is negative. Angiography shows beaded
  microaneurysms; biopsy shows transmural fibrinoid necrosis of medium arteries.
per_100k: 0.4
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.6}
female_share: 0.38
course: [weeks, months]
findings:
  fever: 0.62
  weight_loss: 0.65
  fatigue: 0.58
  myalgia: 0.55
  joint_pain: 0.48
  abdominal_pain: 0.48
  postprandial_pain: 0.22
  mononeuritis_multiplex: 0.45
  foot_drop: 0.32
  numbness: 0.48
  livedo_reticularis: 0.35
  subcutaneous_nodules: 0.25
  skin_ulcer: 0.22
  palpable_purpura: 0.2
  raised_blood_pressure: 0.55
  scrotal_pain: 0.18
  melaena: 0.12
  raised_creatinine: 0.38
  raised_esr: 0.88
  hbsag: 0.3
  dx.hepatitis_b: 0.2
  arterial_microaneurysms: 0.68
  necrotising_arteritis: 0.8
  anca: 0.03
  haemoptysis: 0.01
  red_cell_casts: 0.02
settled_by: ["Biopsy of affected skin, nerve or muscle", Mesenteric and renal angiography, Hepatitis B serology]
treatments: [medication]
