# Model-written; not reviewed by a clinician.
name: Paraneoplastic cerebellar degeneration
synonyms: [Subacute cerebellar degeneration, Paraneoplastic cerebellar syndrome]
icd10cm: G13.1
urgency: urgent
department: neurology
summary: >-
  A smoker, or a woman with ovarian or breast cancer, develops dizziness and nausea, then over weeks severe ataxia of
  gait and all limbs, slurred speech, double vision and downbeat nystagmus, often with weight loss. Early MRI is normal
  and later shows cerebellar atrophy. Spinal fluid is mildly inflammatory, and anti-Yo or anti-Hu antibodies are found.
per_100k: 0.2
age: {newborn: 0, infant: 0, child: 0, teen: 0.01, young: 0.1, middle: 1, old: 1}
female_share: 0.7
course: [weeks, months]
findings:
  ataxia: 0.98
  dysmetria: 0.75
  dysarthria: 0.7
  nystagmus: 0.6
  diplopia: 0.3
  vertigo: 0.35
  intention_tremor: 0.4
  neuronal_antibody: 0.55
  cancer: 0.5
  smoking: 0.45
  weight_loss: 0.4
  cxr.mass: 0.22
  adnexal_mass: 0.1
  cerebellar_atrophy: 0.25
  csf_lymphocytes: 0.2
  normal_brain_imaging: 0.3
  fever: 0.02
settled_by: [Neuronal antibodies, CT or PET for the tumour, Brain MRI]
treatments: [immunotherapy, chemotherapy, surgery]
