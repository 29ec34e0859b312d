# Model-written; not reviewed by a clinician.
name: Osteosarcoma
synonyms: [Osteogenic sarcoma]
icd10cm: C41.9
urgency: urgent
department: oncology
summary: >-
  A teenager has weeks of worsening pain around the knee or shoulder, also at night, with a firm tender swelling.
  Radiographs show a destructive, bone-forming lesion of the metaphysis with a sunburst periosteal reaction and a Codman
  triangle. Alkaline phosphatase is raised, and biopsy shows malignant cells making osteoid.
per_100k: 0.35
age: {newborn: 0, infant: 0.01, child: 0.35, teen: 1, young: 0.25, middle: 0.12, old: 0.3}
female_share: 0.43
course: [weeks, months]
findings:
  bone_pain: 0.75
  knee_pain: 0.55
  leg_pain: 0.55
  night_pain: 0.45
  localised_swelling: 0.7
  bony_mass: 0.55
  soft_tissue_mass: 0.4
  point_tenderness: 0.55
  limp: 0.4
  reduced_range_of_motion: 0.3
  lytic_bone_lesion: 0.65
  sclerotic_bone_lesion: 0.55
  periosteal_reaction: 0.8
  sunburst_pattern: 0.6
  malignant_osteoid: 0.96
  raised_alp: 0.5
  raised_ldh: 0.35
  fracture_seen: 0.1
  multiple_lung_nodules: 0.15
  fever: 0.04
  weight_loss: 0.1
settled_by: [X-ray and MRI of the bone, Biopsy]
treatments: [chemotherapy, surgery]
