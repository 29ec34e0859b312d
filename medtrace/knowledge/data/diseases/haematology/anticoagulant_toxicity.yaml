# Model-written; not reviewed by a clinician.
name: Warfarin toxicity
synonyms: [Warfarin overdose, Over-anticoagulation, Warfarin-induced coagulopathy, Warfarin poisoning, Superwarfarin
  poisoning, Supratherapeutic INR, Warfarin sensitivity, Coumadin toxicity, Coumadin coagulopathy, Coumadin
  hypersensitivity]
icd10cm: T45.511A
urgency: urgent
department: haematology
summary: >-
  An older adult on warfarin for atrial fibrillation or a mechanical valve starts an antibiotic, antifungal or
  amiodarone and develops easy bruising, bleeding gums, nosebleeds, hematuria or black stools. A child may have eaten
  rat poison. The prothrombin time and INR are markedly prolonged, the partial thromboplastin time less so, with normal
  platelets and fibrinogen.
per_100k: 15
age: {newborn: 0, infant: 0.01, child: 0.02, teen: 0.01, young: 0.04, middle: 0.25, old: 1}
female_share: 0.5
course: [days]
findings:
  warfarin: 0.88
  rodenticide_exposure: 0.06
  ecg.atrial_fibrillation: 0.5
  prosthetic_valve: 0.15
  venous_thromboembolism: 0.2
  new_medication: 0.35
  antibiotic: 0.35
  amiodarone: 0.08
  bruising: 0.6
  gum_bleeding: 0.25
  epistaxis: 0.25
  haematuria: 0.25
  gastrointestinal_bleeding: 0.3
  muscle_haematoma: 0.1
  prolonged_pt: 0.97
  marked_inr: 0.75
  prolonged_aptt: 0.5
  low_haemoglobin: 0.35
  thrombocytopenia: 0.04
  low_fibrinogen: 0.01
settled_by: [INR, Blood count]
treatments: [medication]
