# Model-written; not reviewed by a clinician.
name: Pathological fracture
synonyms: [Pathologic fracture, Pathological femoral fracture, Pathologic hip fracture, Pathologic femur fracture]
icd10cm: M84.40XA
urgency: urgent
department: orthopaedics
implies: fracture_seen
summary: >-
  A patient with cancer or weeks of bone pain breaks a bone with trivial force, often the femur or humerus. Imaging
  shows the fracture passing through a lytic lesion.
per_100k: 20
age: {newborn: 0.002, infant: 0.002, child: 0.002, teen: 0.005, young: 0.05, middle: 0.4, old: 1}
female_share: 0.55
course: [hours, days, weeks]
findings:
  fracture_seen: 0.95
  bone_pain: 0.7
  lytic_bone_lesion: 0.7
  cancer: 0.65
  night_pain: 0.35
  unable_to_bear_weight: 0.5
  hip_pain: 0.4
  weight_loss: 0.25
  hypercalcaemia: 0.15
  high_energy_injury: 0.01
settled_by: [X-ray, CT or MRI, Biopsy]
treatments: [surgery, radiotherapy]
