# Model-written; not reviewed by a clinician.
name: Giant cell tumour of bone
synonyms: [Giant cell tumor of bone, Osteoclastoma]
icd10cm: D48.0
urgency: routine
department: orthopaedics
summary: >-
  An adult of twenty to forty has months of pain and swelling at the knee or wrist. Radiographs show an eccentric,
  expansile, soap-bubble lytic lesion of the epiphysis that reaches the joint surface. Biopsy shows many osteoclast-like
  giant cells.
per_100k: 0.17
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.25, young: 1, middle: 0.4, old: 0.1}
female_share: 0.56
course: [months]
findings:
  bone_pain: 0.6
  knee_pain: 0.62
  wrist_pain: 0.12
  localised_swelling: 0.65
  bony_mass: 0.35
  reduced_range_of_motion: 0.45
  point_tenderness: 0.45
  lytic_bone_lesion: 0.96
  soap_bubble_lesion: 0.6
  osteoclast_giant_cells: 0.97
  fracture_seen: 0.13
settled_by: [X-ray and MRI of the bone, Biopsy]
treatments: [surgery, medication]
