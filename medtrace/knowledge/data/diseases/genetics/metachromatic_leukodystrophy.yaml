# Model-written; not reviewed by a clinician.
name: Metachromatic leukodystrophy
synonyms: [Arylsulfatase A deficiency, MLD, Sulfatide lipidosis]
icd10cm: E75.25
urgency: routine
department: genetics
summary: >-
  A toddler who had learned to walk begins to fall and loses motor skills and speech, with ataxia, hypotonia turning to
  spasticity, reduced reflexes and optic atrophy. Older patients show behavior change and dementia. MRI shows symmetric
  periventricular demyelination and nerve conduction is slow. Arylsulfatase A is deficient and urine sulfatides are
  high.
per_100k: 0.12
age: {newborn: 0, infant: 0.45, child: 1, teen: 0.15, young: 0.06, middle: 0.01, old: 0}
female_share: 0.5
course: [months]
findings:
  developmental_regression: 0.88
  ataxia: 0.75
  gait_disturbance: 0.85
  low_arylsulfatase: 0.97
  white_matter_lesions: 0.92
  demyelinating_ncs: 0.72
  hyporeflexia: 0.52
  hypotonia: 0.48
  spasticity: 0.52
  cognitive_decline: 0.52
  dysarthria: 0.42
  recurrent_falls: 0.45
  optic_atrophy: 0.3
  seizure: 0.28
  raised_csf_protein: 0.55
  hepatosplenomegaly: 0.01
settled_by: [Arylsulfatase A activity, Brain MRI]
treatments: [supportive, gene_therapy]
