# Model-written; not reviewed by a clinician.
name: Haemorrhagic shock
synonyms: [Hemorrhagic shock, Traumatic hemorrhagic shock]
icd10cm: R57.8
urgency: emergency
department: emergency
is_a: hypovolaemic_shock
summary: >-
  After a crash, a stab or gunshot wound, surgery or a gastrointestinal bleed, a patient is pale, sweaty and agitated or
  drowsy, with marked tachycardia, tachypnea, hypotension and a thready pulse. Extremities are cold, capillary refill is
  slow and neck veins are flat, with equal breath sounds. Lactate and base deficit are raised, hemoglobin falls after
  fluids, and ultrasound may show free fluid.
per_100k: 15
age: {newborn: 0.05, infant: 0.03, child: 0.15, teen: 0.6, young: 1, middle: 0.7, old: 0.8}
female_share: 0.35
course: [hours]
findings:
  trauma: 0.6
  major_haemorrhage: 0.5
  gastrointestinal_bleeding: 0.18
  abdominal_trauma: 0.2
  anticoagulant_use: 0.12
  hypotension: 0.95
  severe_hypotension: 0.55
  tachycardia: 0.93
  marked_tachycardia: 0.5
  tachypnoea: 0.7
  pallor: 0.7
  cool_extremities: 0.7
  sweating: 0.35
  thready_pulse: 0.4
  flat_neck_veins: 0.3
  confusion: 0.55
  oliguria: 0.3
  low_haemoglobin: 0.65
  raised_lactate: 0.65
  metabolic_acidosis: 0.45
  free_abdominal_fluid: 0.25
  raised_jugular_venous_pressure: 0.01
  fever: 0.02
  bradycardia: 0.02
settled_by: [Clinical diagnosis, "Focused ultrasound, lactate and crossmatch"]
treatments: [supportive, surgery, interventional]
