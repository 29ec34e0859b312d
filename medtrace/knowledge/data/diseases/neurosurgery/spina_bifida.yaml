# Model-written; not reviewed by a clinician.
name: Spina bifida
synonyms: [Myelomeningocele, Meningomyelocele, Meningocele, Spina bifida occulta, Spinal dysraphism,
  Spina bifida cystica]
icd10cm: Q05.9
urgency: urgent
department: neurosurgery
summary: >-
  A baby whose mother lacked folate, had diabetes or took valproate has a midline lumbosacral sac containing meninges
  and neural tissue, or only a dimple or tuft of hair. The legs may be flaccid and insensate, with clubfeet, a lax anus
  and dribbling of urine. Maternal alpha-fetoprotein was raised with open defects. Imaging shows unfused vertebral
  arches, often with hydrocephalus.
per_100k: 0.8
age: {newborn: 1, infant: 0.15, child: 0.03, teen: 0.01, young: 0.003, middle: 0, old: 0}
female_share: 0.54
course: [hours, days, years]
findings:
  spinal_defect: 0.92
  leg_weakness: 0.52
  paraparesis: 0.3
  equinovarus_foot: 0.28
  sphincter_dysfunction: 0.28
  urinary_incontinence: 0.25
  reduced_anal_tone: 0.22
  raised_afp: 0.28
  ventriculomegaly: 0.33
  macrocephaly: 0.18
  hyporeflexia: 0.28
  numbness: 0.22
  valproate: 0.1
  maternal_diabetes: 0.08
  vertebral_anomaly: 0.25
  present_from_birth: 0.35
  scoliosis: 0.22
settled_by: [Spinal MRI or ultrasound, Cranial ultrasound]
treatments: [surgery, physiotherapy]
