# Model-written; not reviewed by a clinician.
name: Spinal tuberculosis
synonyms: [Pott disease, Tuberculous spondylitis, Tuberculosis of the spine]
icd10cm: A18.01
urgency: urgent
department: infectious_diseases
is_a: tuberculosis
summary: >-
  A patient from a country where tuberculosis is common has months of worsening thoracic or lumbar back pain with low
  fever, night sweats and weight loss. There is spinal tenderness, an angular kyphosis and sometimes leg weakness. MRI
  shows destruction of adjacent vertebral bodies with a large paraspinal cold abscess, and biopsy shows caseating
  granulomas.
per_100k: 0.5
age: {newborn: 0, infant: 0.05, child: 0.3, teen: 0.5, young: 1, middle: 0.9, old: 0.8}
female_share: 0.45
course: [weeks, months]
findings:
  back_pain: 0.95
  spinal_tenderness: 0.7
  night_pain: 0.4
  fever: 0.45
  night_sweats: 0.4
  weight_loss: 0.55
  immigrant: 0.55
  tuberculosis_exposure: 0.25
  hiv_infection: 0.12
  kyphosis: 0.35
  leg_weakness: 0.35
  paraparesis: 0.2
  vertebral_collapse: 0.55
  disc_space_infection: 0.6
  lytic_bone_lesion: 0.5
  fluid_collection: 0.5
  positive_tuberculosis_test: 0.8
  raised_esr: 0.85
  cough: 0.2
  positive_blood_culture: 0.02
settled_by: [MRI of the spine, Vertebral biopsy with mycobacterial culture and PCR]
treatments: [antibiotics, surgery]
