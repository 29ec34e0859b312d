# Model-written; not reviewed by a clinician.
name: Acute chest syndrome
synonyms: [Sickle cell acute chest syndrome, Sickle chest crisis]
icd10cm: D57.01
urgency: emergency
summary: A patient with sickle cell disease develops chest pain, fever, cough and hypoxaemia, often
  during a painful crisis. The chest X-ray shows a new infiltrate and haemoglobin falls.
prevalence: 0.00049
age: {child: 2.2, young: 1.9, middle: 0.3, old: 0.03}
sex: {F: 0.9, M: 1.1}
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
settled_by: [Chest X-ray, Full blood count and reticulocytes, Oxygen saturation]
