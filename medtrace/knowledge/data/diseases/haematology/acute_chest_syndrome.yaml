# Model-written; not reviewed by a clinician.
name: Acute chest syndrome
synonyms: [Sickle cell acute chest syndrome, Sickle chest crisis]
icd10cm: D57.01
urgency: emergency
department: haematology
summary: >-
  A child or young adult with sickle cell disease develops fever, chest pain, cough and shortness of breath, often a few
  days into a painful crisis or after surgery. There is tachypnea, hypoxemia and crackles, with pallor and scleral
  icterus. Hemoglobin falls below baseline with reticulocytosis and leukocytosis. Chest x-ray shows a new pulmonary
  infiltrate involving at least one segment.
per_100k: 3
age: {newborn: 0, infant: 0.2, child: 1, teen: 0.9, young: 0.7, middle: 0.2, old: 0.02}
female_share: 0.47
course: [hours, days]
findings:
  sickle_cell_disease: 0.98
  chest_pain: 0.68
  pleuritic_chest_pain: 0.44
  fever: 0.74
  cough: 0.64
  dyspnoea: 0.64
  wheeze: 0.2
  bone_pain: 0.48
  back_pain: 0.28
  fatigue: 0.4
  tachypnoea: 0.68
  tachycardia: 0.68
  hypoxaemia: 0.7
  respiratory_distress: 0.38
  crackles: 0.56
  pallor: 0.3
  jaundice: 0.26
  low_haemoglobin: 0.95
  leucocytosis: 0.76
  raised_ldh: 0.76
  raised_crp: 0.8
  cxr.infiltration: 0.88
  cxr.consolidation: 0.56
  cxr.pneumonia: 0.52
  cxr.effusion: 0.28
  cxr.atelectasis: 0.3
  ecg.sinus_tachycardia: 0.58
  african_ancestry: 0.7
  pain_crises: 0.55
  reticulocytosis: 0.65
  sickle_cells: 0.6
  haemoglobin_s: 0.8
  hydroxyurea: 0.35
  lobar_opacity: 0.45
  bilateral_infiltrates: 0.3
settled_by: [Chest X-ray, Full blood count and reticulocytes]
treatments: [supportive, antibiotics, medication]
