# Model-written; not reviewed by a clinician.
name: Flail chest
synonyms: [Flail chest injury, Stove-in chest]
icd10cm: S22.5XXA
urgency: emergency
department: cardiothoracic_surgery
is_a: rib_fracture
implies: flail_segment
summary: >-
  After a crash or crush injury, a patient has severe chest pain and respiratory distress with rapid shallow breathing
  and hypoxemia. A segment of the bruised chest wall sinks in during inspiration and bulges during expiration, with bony
  crepitus. Imaging shows three or more adjacent ribs each broken in two places, with underlying lung contusion.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.15, young: 0.6, middle: 0.9, old: 1}
female_share: 0.26
course: [hours]
findings:
  flail_segment: 0.93
  chest_trauma: 0.97
  deceleration_injury: 0.6
  rib_fracture_seen: 0.97
  chest_pain: 0.95
  pleuritic_chest_pain: 0.65
  dyspnoea: 0.9
  respiratory_distress: 0.75
  tachypnoea: 0.88
  shallow_breathing: 0.55
  hypoxaemia: 0.8
  tachycardia: 0.78
  chest_wall_tenderness: 0.92
  chest_wall_bruising: 0.65
  reduced_breath_sounds: 0.55
  cxr.infiltration: 0.55
  subcutaneous_emphysema: 0.25
  cxr.pneumothorax: 0.35
  hypercapnia: 0.25
  tracheal_deviation: 0.03
settled_by: [Clinical diagnosis, Chest CT]
treatments: [supportive, surgery]
