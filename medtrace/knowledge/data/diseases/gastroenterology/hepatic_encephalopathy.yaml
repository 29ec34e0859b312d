# Model-written; not reviewed by a clinician.
name: Hepatic encephalopathy
synonyms: [Portosystemic encephalopathy, Hepatic coma]
icd10cm: K76.82
urgency: emergency
department: gastroenterology
summary: >-
  A patient with cirrhosis becomes confused, drowsy and disoriented with a reversed sleep pattern after gastrointestinal
  bleeding, infection, constipation, diuretics, sedatives or missed lactulose. There is a flapping tremor of the
  outstretched hands and musty breath, with jaundice, ascites and spider angiomas but no focal deficit. Ammonia is
  raised and head CT is normal.
per_100k: 14
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.3, middle: 0.9, old: 1}
female_share: 0.36
course: [hours, days]
findings:
  confusion: 0.97
  liver_disease: 0.88
  asterixis: 0.75
  alcohol_excess: 0.55
  reduced_consciousness: 0.4
  daytime_sleepiness: 0.25
  jaundice: 0.58
  ascites: 0.6
  spider_naevi: 0.45
  palmar_erythema: 0.28
  fetor_hepaticus: 0.2
  gastrointestinal_bleeding: 0.25
  constipation: 0.18
  diuretic: 0.28
  hyperammonaemia: 0.78
  prolonged_pt: 0.55
  low_albumin: 0.55
  raised_bilirubin: 0.6
  hypokalaemia: 0.22
  hemiparesis: 0.02
  neck_stiffness: 0.01
  coma: 0.1
  personality_change: 0.4
  eeg_slowing: 0.8
  peripheral_oedema: 0.42
settled_by: [Clinical diagnosis, Ammonia and search for a precipitant]
treatments: [medication, supportive]
