# Model-written; not reviewed by a clinician.
name: Ventriculoperitoneal shunt malfunction
synonyms: [VP shunt malfunction, Blocked ventriculoperitoneal shunt, Blocked VP shunt, Ventriculoperitoneal shunt
  failure]
icd10cm: T85.09XA
urgency: emergency
department: neurosurgery
implies: csf_shunt
summary: >-
  A patient with a shunt for hydrocephalus develops headache, vomiting, irritability and drowsiness. Imaging shows
  larger ventricles than before, or a broken or displaced catheter.
per_100k: 5
age: {newborn: 0.1, infant: 0.8, child: 1, teen: 0.35, young: 0.2, middle: 0.1, old: 0.06}
female_share: 0.47
course: [hours, days]
findings:
  csf_shunt: 0.97
  headache: 0.65
  vomiting: 0.65
  lethargy: 0.55
  ventriculomegaly: 0.75
  irritability: 0.35
  reduced_consciousness: 0.3
  bulging_fontanelle: 0.15
  seizure: 0.12
  fever: 0.1
settled_by: [Head CT or rapid MRI, Shunt series]
treatments: [surgery]
