# Model-written; not reviewed by a clinician.
name: Pineal tumour
synonyms: [Pineal tumor, Pinealoma, Pineal germinoma, Pineal gland tumor, Pineoblastoma, Intracranial germinoma]
icd10cm: D44.5
urgency: urgent
department: neurosurgery
is_a: brain_tumour
implies: pineal_mass
summary: >-
  A boy or young man has weeks of headache, vomiting and double vision. He cannot look upward; the pupils react to near
  vision but not light, the lids retract, and attempted upgaze causes convergence-retraction nystagmus. There is
  papilledema and sometimes precocious puberty or polyuria. MRI shows a pineal region mass compressing the aqueduct with
  hydrocephalus; hCG may be raised.
per_100k: 0.15
age: {newborn: 0.01, infant: 0.1, child: 0.6, teen: 1, young: 0.4, middle: 0.1, old: 0.05}
female_share: 0.22
course: [weeks, months]
findings:
  headache: 0.85
  vomiting: 0.55
  vertical_gaze_palsy: 0.78
  light_near_dissociation: 0.42
  nystagmus: 0.33
  diplopia: 0.35
  papilloedema: 0.52
  pineal_mass: 0.65
  ventriculomegaly: 0.55
  early_puberty: 0.15
  raised_hcg: 0.18
  ataxia: 0.25
  polyuria: 0.12
  insomnia: 0.1
  fever: 0.01
settled_by: [Brain MRI with contrast, hCG and AFP in serum and CSF]
treatments: [radiotherapy, surgery, chemotherapy]
