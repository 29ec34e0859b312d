# Model-written; not reviewed by a clinician.
name: Dandy-Walker malformation
synonyms: [Dandy-Walker syndrome, Dandy-Walker complex]
icd10cm: Q03.1
urgency: urgent
department: neurosurgery
summary: >-
  An infant has a progressively enlarging head with a prominent occiput, a bulging fontanelle, vomiting, low tone and
  delayed motor milestones; older children are ataxic with nystagmus. Imaging shows an absent or hypoplastic cerebellar
  vermis and cystic dilation of the fourth ventricle filling an enlarged posterior fossa, with hydrocephalus.
per_100k: 0.1
age: {newborn: 0.8, infant: 1, child: 0.06, teen: 0.005, young: 0, middle: 0, old: 0}
female_share: 0.55
course: [weeks, months]
findings:
  posterior_fossa_cyst: 0.88
  ventriculomegaly: 0.7
  macrocephaly: 0.7
  prominent_occiput: 0.3
  developmental_delay: 0.6
  motor_delay: 0.45
  hypotonia: 0.35
  ataxia: 0.3
  bulging_fontanelle: 0.3
  vomiting: 0.3
  nystagmus: 0.2
  irritability: 0.25
  seizure: 0.15
settled_by: [Brain MRI]
treatments: [surgery, supportive]
