# Model-written; not reviewed by a clinician.
name: Viral pleurisy
synonyms: [Viral pleuritis]
icd10cm: R09.1
urgency: routine
by_exclusion: true
department: general_practice
summary: >-
  During or just after a viral illness, a young adult has sharp pain on one side of the chest with each breath or cough.
  There may be a low fever and a pleural rub. Oxygen saturation, the ECG and the chest radiograph are normal, and there
  is no sign of thrombosis.
per_100k: 30
age: {newborn: 0, infant: 0, child: 0.15, teen: 0.7, young: 1, middle: 0.7, old: 0.4}
female_share: 0.5
course: [days]
findings:
  pleuritic_chest_pain: 0.97
  sharp_chest_pain: 0.8
  recent_viral_illness: 0.62
  fever: 0.4
  cough: 0.45
  dry_cough: 0.35
  myalgia: 0.3
  pleural_rub: 0.25
  dyspnoea: 0.3
  shallow_breathing: 0.25
  cxr.effusion: 0.1
  hypoxaemia: 0.01
  haemoptysis: 0.005
  raised_troponin: 0.01
settled_by: [Chest X-ray and ECG, Exclusion of pulmonary embolism]
treatments: [medication, supportive]
