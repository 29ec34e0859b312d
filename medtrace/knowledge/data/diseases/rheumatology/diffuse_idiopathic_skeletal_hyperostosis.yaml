# Model-written; not reviewed by a clinician.
name: Diffuse idiopathic skeletal hyperostosis
synonyms: [Forestier disease, Ankylosing hyperostosis]
icd10cm: M48.10
urgency: routine
department: rheumatology
summary: >-
  An older man with obesity and type 2 diabetes has years of stiffness and mild pain in the thoracic spine and neck,
  sometimes with difficulty swallowing. Spinal motion is reduced. Radiographs show flowing ossification along the front
  of four or more vertebrae with preserved disc heights and normal sacroiliac joints. Inflammatory markers are normal.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.01, middle: 0.4, old: 1}
female_share: 0.33
course: [months, years]
findings:
  flowing_ossification: 0.92
  back_pain: 0.75
  neck_pain: 0.4
  joint_stiffness: 0.65
  morning_stiffness: 0.4
  reduced_spinal_mobility: 0.7
  osteophytes: 0.6
  obesity: 0.55
  diabetes: 0.4
  hypertension: 0.55
  dysphagia: 0.12
  enthesitis: 0.2
  heel_pain: 0.15
  kyphosis: 0.15
  sacroiliitis: 0.02
  hla_b27: 0.06
  raised_crp: 0.07
settled_by: [Radiographs of the thoracic spine]
treatments: [physiotherapy, medication]
