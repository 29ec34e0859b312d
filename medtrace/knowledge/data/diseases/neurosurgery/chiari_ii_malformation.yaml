# Model-written; not reviewed by a clinician.
name: Chiari II malformation
synonyms: [Arnold-Chiari malformation, Chiari malformation type 2, Chiari malformation type II,
  Arnold-Chiari malformation type 2, Type II Chiari malformation]
icd10cm: Q07.01
urgency: urgent
department: neurosurgery
summary: >-
  A newborn with a lumbosacral myelomeningocele has an enlarging head, a bulging fontanelle and weak legs, and may have
  stridor, apnea, a weak cry and difficulty swallowing. MRI shows a small posterior fossa with the cerebellar vermis,
  tonsils and medulla displaced through the foramen magnum, a beaked tectum, aqueductal narrowing and hydrocephalus.
per_100k: 0.3
age: {newborn: 1, infant: 0.4, child: 0.02, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.52
course: [days, weeks]
findings:
  spinal_defect: 0.78
  dx.spina_bifida: 0.6
  tonsillar_descent: 0.75
  ventriculomegaly: 0.72
  macrocephaly: 0.42
  bulging_fontanelle: 0.3
  leg_weakness: 0.5
  stridor: 0.22
  apnoea: 0.22
  dysphagia: 0.22
  poor_feeding: 0.3
  weak_cry: 0.15
  syrinx: 0.18
  equinovarus_foot: 0.18
  fever: 0.02
settled_by: [MRI of brain and spine]
treatments: [surgery]
