# Model-written; not reviewed by a clinician.
name: Pulmonary contusion
synonyms: [Lung contusion, Contusion of the lung]
icd10cm: S27.329A
urgency: emergency
department: emergency
summary: >-
  Within a day of blunt chest trauma, a patient develops increasing dyspnea, tachypnea and hypoxemia, sometimes with
  hemoptysis, worsening after intravenous fluids. The chest wall is bruised and tender, with crackles and decreased
  breath sounds beneath. The first x-ray may be clear; later imaging shows patchy irregular alveolar opacities under the
  impact that do not follow lobar boundaries, often with rib fractures.
per_100k: 15
age: {newborn: 0, infant: 0.03, child: 0.25, teen: 0.7, young: 1, middle: 0.7, old: 0.55}
female_share: 0.28
course: [hours, days]
findings:
  chest_trauma: 0.95
  deceleration_injury: 0.6
  dyspnoea: 0.82
  progressive_dyspnoea: 0.4
  chest_pain: 0.78
  tachypnoea: 0.78
  hypoxaemia: 0.78
  tachycardia: 0.65
  chest_wall_bruising: 0.6
  chest_wall_tenderness: 0.7
  crackles: 0.45
  reduced_breath_sounds: 0.5
  haemoptysis: 0.17
  cxr.infiltration: 0.88
  cxr.consolidation: 0.45
  ground_glass: 0.55
  rib_fracture_seen: 0.55
  raised_aa_gradient: 0.6
  intravenous_fluids: 0.25
  fever: 0.06
  hyperresonance: 0.03
  tracheal_deviation: 0.01
settled_by: [Chest CT, Chest X-ray, Arterial blood gas]
treatments: [supportive]
