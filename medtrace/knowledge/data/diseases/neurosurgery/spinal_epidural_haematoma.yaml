# Model-written; not reviewed by a clinician.
name: Spinal epidural haematoma
synonyms: [Spinal epidural hematoma, Spinal hematoma]
icd10cm: G95.19
urgency: emergency
department: neurosurgery
summary: >-
  A patient on an anticoagulant or with low platelets, often hours after an epidural catheter, lumbar puncture or spinal
  surgery, has sudden severe back pain followed by rapidly progressive weakness and numbness of both legs and urinary
  retention. Temperature is normal. MRI shows a posterior epidural collection of blood compressing the cord or cauda
  equina.
per_100k: 0.3
age: {newborn: 0, infant: 0.02, child: 0.03, teen: 0.05, young: 0.3, middle: 0.7, old: 1}
female_share: 0.42
course: [hours]
findings:
  back_pain: 0.88
  sudden_onset: 0.55
  paraparesis: 0.72
  leg_weakness: 0.88
  numbness: 0.68
  sensory_level: 0.35
  urinary_retention: 0.48
  anticoagulant_use: 0.55
  lumbar_puncture_history: 0.5
  recent_surgery: 0.38
  prolonged_pt: 0.3
  thrombocytopenia: 0.12
  epidural_collection: 0.4
  cord_compression_seen: 0.45
  hyporeflexia: 0.35
  reduced_anal_tone: 0.25
  fever: 0.03
settled_by: [Emergency spine MRI, Coagulation tests]
treatments: [surgery, medication]
