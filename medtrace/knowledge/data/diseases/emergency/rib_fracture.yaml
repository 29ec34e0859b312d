# Model-written; not reviewed by a clinician.
name: Rib fracture
synonyms: [Fractured rib, Broken rib, Multiple rib fractures]
icd10cm: S22.39XA
urgency: urgent
department: emergency
term: rib_fracture_seen
summary: >-
  After a fall, blow or collision, or violent coughing in an osteoporotic patient, there is sharp localized chest wall
  pain that worsens with breathing, coughing and movement. Breathing is shallow. There is point tenderness over a rib
  with bruising and sometimes crepitus, and breath sounds are equal. X-ray or CT shows a break in one or more ribs.
per_100k: 120
age: {newborn: 0.01, infant: 0.02, child: 0.03, teen: 0.15, young: 0.45, middle: 0.7, old: 1}
female_share: 0.42
course: [hours, days]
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
  flail_segment: 0.05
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
  point_tenderness: 0.6
  fall: 0.45
  direct_blow: 0.25
  shallow_breathing: 0.35
  fracture_seen: 0.5
settled_by: [Chest X-ray, Chest CT]
treatments: [medication, supportive]
