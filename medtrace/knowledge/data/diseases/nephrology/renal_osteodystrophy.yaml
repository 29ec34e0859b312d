# Model-written; not reviewed by a clinician.
name: Renal osteodystrophy
synonyms: [Chronic kidney disease-mineral and bone disorder, CKD-MBD, Renal bone disease, Renal rickets]
icd10cm: N25.0
urgency: routine
department: nephrology
summary: >-
  A patient with advanced chronic kidney disease or years of dialysis has diffuse bone pain, proximal weakness, itching
  and fractures after minor injury. Phosphate, parathyroid hormone and alkaline phosphatase are high, with low or normal
  calcium and low calcitriol. Radiographs show subperiosteal resorption of the phalanges, a rugger-jersey spine, cystic
  brown tumors and calcified vessels and soft tissues.
per_100k: 8
age: {newborn: 0, infant: 0.01, child: 0.04, teen: 0.06, young: 0.25, middle: 0.8, old: 1}
female_share: 0.48
course: [months, years]
findings:
  chronic_kidney_disease: 0.96
  on_dialysis: 0.55
  bone_pain: 0.75
  back_pain: 0.35
  proximal_weakness: 0.28
  fragility_fracture: 0.3
  itching: 0.28
  raised_creatinine: 0.96
  raised_pth: 0.92
  hyperphosphataemia: 0.85
  hypocalcaemia: 0.65
  raised_alp: 0.72
  low_vitamin_d: 0.62
  subperiosteal_resorption: 0.48
  low_bone_density: 0.45
  lytic_bone_lesion: 0.17
  hypophosphataemia: 0.01
settled_by: ["Calcium, phosphate, PTH and alkaline phosphatase", Bone radiographs]
treatments: [medication, lifestyle, surgery]
