# Model-written; not reviewed by a clinician.
name: Drug-induced lupus
synonyms: [Drug-induced lupus erythematosus, Hydralazine-induced lupus, Procainamide-induced lupus, Lupus-like syndrome]
icd10cm: M32.0
urgency: routine
department: rheumatology
summary: >-
  An older adult who has taken hydralazine, procainamide, isoniazid, minocycline or a TNF inhibitor for months develops
  fever, fatigue, myalgia, symmetric arthralgia and pleuritic or pericardial pain, sometimes with a rash. The kidneys
  and nervous system are spared. Antinuclear and antihistone antibodies are present, with normal complement and usually
  no anti-double-stranded DNA. Symptoms resolve after the drug is stopped.
per_100k: 1.5
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.8, old: 1}
female_share: 0.52
course: [weeks, months]
findings:
  joint_pain: 0.88
  myalgia: 0.52
  fever: 0.45
  fatigue: 0.58
  rash: 0.4
  malar_rash: 0.2
  pleuritic_chest_pain: 0.35
  hydralazine: 0.35
  procainamide: 0.25
  isoniazid: 0.15
  tnf_inhibitor: 0.12
  new_medication: 0.45
  antinuclear_antibody: 0.97
  anti_histone: 0.88
  raised_esr: 0.72
  cxr.effusion: 0.22
  anti_dsdna: 0.08
  proteinuria: 0.04
  low_complement: 0.06
settled_by: [Antihistone and antinuclear antibodies, Response to stopping the drug]
treatments: [medication]
