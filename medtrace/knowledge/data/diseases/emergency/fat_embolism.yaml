# Model-written; not reviewed by a clinician.
name: Fat embolism syndrome
synonyms: [Fat embolism, Fat emboli, Pulmonary fat embolism]
icd10cm: T79.1XXA
urgency: emergency
department: emergency
summary: >-
  One to three days after a femoral, tibial or pelvic fracture or its nailing, a young patient suddenly becomes
  breathless, hypoxemic and confused. A petechial rash appears over the neck, upper chest, axillae and conjunctivae,
  with fever and tachycardia. Platelets and hemoglobin fall. Chest imaging shows diffuse bilateral infiltrates without a
  pulmonary artery filling defect.
per_100k: 1
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.5, young: 1, middle: 0.4, old: 0.45}
female_share: 0.3
course: [hours, days]
findings:
  fracture_seen: 0.88
  trauma: 0.88
  recent_surgery: 0.5
  in_hospital_onset: 0.65
  dyspnoea: 0.88
  sudden_dyspnoea: 0.45
  hypoxaemia: 0.95
  tachypnoea: 0.9
  tachycardia: 0.88
  confusion: 0.75
  reduced_consciousness: 0.35
  agitation: 0.3
  petechiae: 0.6
  fever: 0.5
  thrombocytopenia: 0.5
  low_haemoglobin: 0.6
  bilateral_infiltrates: 0.55
  ground_glass: 0.5
  crackles: 0.4
  respiratory_distress: 0.55
  thigh_pain: 0.35
  cotton_wool_spots: 0.15
  raised_aa_gradient: 0.7
  pulmonary_filling_defect: 0.03
settled_by: [Clinical diagnosis, Arterial blood gas, Chest CT and brain MRI]
treatments: [supportive]
