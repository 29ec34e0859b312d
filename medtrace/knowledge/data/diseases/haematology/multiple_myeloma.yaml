# Model-written; not reviewed by a clinician.
name: Multiple myeloma
synonyms: [Myeloma, Plasma cell myeloma, Kahler disease, Smoldering multiple myeloma, Myelomatosis, Light chain myeloma,
  Asymptomatic multiple myeloma]
icd10cm: C90.00
urgency: urgent
department: haematology
implies: plasma_cell_disorder
summary: >-
  An older adult has persistent back or rib pain, pathologic fractures, fatigue, weight loss, constipation and repeated
  infections. Tests show normocytic anemia with rouleaux, hypercalcemia, renal impairment, high total protein and a very
  high sedimentation rate. Radiographs show punched-out lytic lesions. Electrophoresis shows a monoclonal spike, urine
  contains Bence Jones protein, and the marrow has over 10 percent clonal plasma cells.
per_100k: 8
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.02, middle: 0.45, old: 1}
female_share: 0.44
course: [weeks, months]
findings:
  bone_pain: 0.65
  back_pain: 0.6
  fatigue: 0.68
  weight_loss: 0.3
  low_haemoglobin: 0.78
  normocytic_anaemia: 0.6
  hypercalcaemia: 0.48
  raised_creatinine: 0.52
  lytic_bone_lesion: 0.78
  paraprotein: 0.9
  bence_jones_protein: 0.7
  marrow_plasma_cells: 0.95
  rouleaux: 0.55
  raised_total_protein: 0.6
  raised_esr: 0.78
  proteinuria: 0.45
  vertebral_collapse: 0.3
  fragility_fracture: 0.22
  recurrent_infections: 0.18
  constipation: 0.2
  pallor: 0.35
  spinal_tenderness: 0.3
  raised_alp: 0.08
  lymphadenopathy: 0.02
  splenomegaly: 0.03
  igm_paraprotein: 0.01
  raised_igg: 0.5
settled_by: [Serum electrophoresis and free light chains, Bone marrow biopsy, Whole-body low-dose CT]
treatments: [chemotherapy, immunotherapy]
