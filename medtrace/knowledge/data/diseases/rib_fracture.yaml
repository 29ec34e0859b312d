# Model-written; not reviewed by a clinician.
name: Rib fracture
synonyms: [Fractured rib, Broken rib, Multiple rib fractures]
icd10cm: S22.39XA
urgency: urgent
summary: Sharp, well-localised chest pain after a fall or blow, worse with breathing, coughing and
  movement. There is point tenderness over a rib, sometimes with bruising or crepitus.
prevalence: 0.0099
age: {child: 0.12, young: 0.8, middle: 1.05, old: 1.55}
sex: {F: 0.85, M: 1.15}
findings:
  chest_pain: 0.97
  pleuritic_chest_pain: 0.8
  sharp_chest_pain: 0.64
  sudden_chest_pain: 0.36
  pain_on_movement: 0.76
  sudden_onset: 0.42
  dyspnoea: 0.38
  cough: 0.16
  fever: 0.03
  chest_wall_tenderness: 0.94
  chest_wall_bruising: 0.36
  flail_segment: 0.14
  subcutaneous_emphysema: 0.05
  reduced_breath_sounds: 0.2
  tachypnoea: 0.26
  tachycardia: 0.26
  hypoxaemia: 0.13
  trauma: 0.9
  chest_trauma: 0.72
  osteoporosis: 0.14
  alcohol_excess: 0.11
  rib_fracture_seen: 0.72
  cxr.atelectasis: 0.24
  cxr.effusion: 0.16
  cxr.pneumothorax: 0.1
settled_by: [Chest X-ray or CT, Palpation of the ribs]
