# Model-written; not reviewed by a clinician.
name: Paget disease of bone
synonyms: [Osteitis deformans, Paget's bone disease]
icd10cm: M88.9
urgency: routine
department: rheumatology
summary: >-
  An older adult has deep aching pain in the pelvis, spine, thigh or shin, bowing of a warm leg, headaches, hearing loss
  and a hat that no longer fits, or no symptoms at all. Alkaline phosphatase is markedly raised with normal calcium,
  phosphate and liver tests. Radiographs show enlarged bone with thick cortex and mixed lytic and sclerotic areas;
  histology shows a mosaic pattern.
per_100k: 8
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.01, middle: 0.25, old: 1}
female_share: 0.4
course: [months, years]
findings:
  raised_alp: 0.94
  marked_alp: 0.52
  bone_pain: 0.58
  pagetic_bone: 0.85
  hearing_loss: 0.35
  increasing_hat_size: 0.3
  headache: 0.25
  bowed_legs: 0.25
  hip_pain: 0.3
  back_pain: 0.28
  lower_limb_pain: 0.32
  frontal_bossing: 0.15
  fragility_fracture: 0.14
  sclerotic_bone_lesion: 0.42
  lytic_bone_lesion: 0.3
  increased_bone_scan_uptake: 0.75
  hypercalcaemia: 0.03
  raised_ggt: 0.03
  weight_loss: 0.03
  joint_pain: 0.35
  limb_deformity: 0.22
settled_by: [Alkaline phosphatase, X-ray of the bone, Bone scan]
treatments: [medication]
