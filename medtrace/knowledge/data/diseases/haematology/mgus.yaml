# Model-written; not reviewed by a clinician.
name: Monoclonal gammopathy of undetermined significance
synonyms: [MGUS, Benign monoclonal gammopathy, Monoclonal gammopathy of unknown significance]
icd10cm: D47.2
urgency: routine
department: haematology
implies: plasma_cell_disorder
summary: >-
  An older adult who feels well is found to have a raised total protein on routine testing. Electrophoresis shows a
  small monoclonal protein below 3 g/dL, and the marrow has fewer than 10 percent plasma cells. Hemoglobin, calcium and
  creatinine are normal and skeletal imaging is clear.
per_100k: 25
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.02, middle: 0.35, old: 1}
female_share: 0.45
course: [months, years]
findings:
  paraprotein: 0.99
  raised_total_protein: 0.45
  raised_esr: 0.3
  marrow_plasma_cells: 0.3
  bence_jones_protein: 0.2
  raised_igg: 0.45
  paraesthesia: 0.07
  rouleaux: 0.1
  lytic_bone_lesion: 0.005
  hypercalcaemia: 0.01
  low_haemoglobin: 0.08
  raised_creatinine: 0.07
  bone_pain: 0.03
  weight_loss: 0.02
settled_by: [Serum electrophoresis with immunofixation, "Calcium, creatinine and blood count"]
treatments: [observation]
