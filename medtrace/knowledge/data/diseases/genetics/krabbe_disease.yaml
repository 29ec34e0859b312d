# Model-written; not reviewed by a clinician.
name: Krabbe disease
synonyms: [Globoid cell leukodystrophy, Galactocerebrosidase deficiency, Galactosylceramidase deficiency]
icd10cm: E75.23
urgency: routine
department: genetics
summary: >-
  An infant of three to six months becomes extremely irritable and stiff, feeds poorly, has unexplained fevers and loses
  milestones. Spasticity with arching, peripheral neuropathy with lost reflexes, seizures and blindness from optic
  atrophy follow. Liver and spleen are normal. MRI shows white matter disease, CSF protein is high, galactocerebrosidase
  is deficient and brain tissue contains multinucleated globoid cells.
per_100k: 0.1
age: {newborn: 0.05, infant: 1, child: 0.1, teen: 0.01, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [weeks, months]
findings:
  developmental_regression: 0.88
  irritability: 0.8
  spasticity: 0.78
  globoid_cells: 0.93
  optic_atrophy: 0.52
  vision_loss: 0.42
  seizure: 0.45
  poor_feeding: 0.62
  hyporeflexia: 0.38
  white_matter_lesions: 0.82
  raised_csf_protein: 0.7
  demyelinating_ncs: 0.58
  fever: 0.25
  opisthotonus: 0.3
  exaggerated_startle: 0.28
  hepatosplenomegaly: 0.01
  cherry_red_spot: 0.03
settled_by: [Galactocerebrosidase activity, Brain MRI]
treatments: [supportive]
