# Model-written; not reviewed by a clinician.
name: Pelvic fracture
synonyms: [Pelvic ring fracture, Open book pelvic fracture, Pubic ramus fracture, Fractured pelvis, Pubic rami fracture,
  Acetabular fracture]
icd10cm: S32.9XXA
urgency: emergency
department: orthopaedics
summary: >-
  After a vehicle crash, crush or fall, a patient has severe pelvic and groin pain and cannot stand. The pelvis is
  tender or unstable on compression, with perineal or flank bruising and sometimes blood at the urethral meatus.
  Tachycardia and hypotension signal retroperitoneal bleeding. Radiographs and CT show disruption of the pelvic ring.
per_100k: 30
age: {newborn: 0, infant: 0.005, child: 0.05, teen: 0.25, young: 0.45, middle: 0.4, old: 1}
female_share: 0.52
course: [hours]
findings:
  trauma: 0.98
  pelvic_instability: 0.75
  pelvic_pain: 0.65
  hip_pain: 0.52
  fracture_seen: 0.96
  unable_to_bear_weight: 0.62
  groin_pain: 0.3
  tachycardia: 0.55
  hypotension: 0.35
  bruising: 0.4
  perineal_haematoma: 0.22
  blood_at_meatus: 0.12
  haematuria: 0.22
  retroperitoneal_blood: 0.28
  low_haemoglobin: 0.35
  crush_injury: 0.14
  lower_abdominal_pain: 0.28
settled_by: [X-ray and CT of the pelvis]
treatments: [surgery, interventional, supportive]
