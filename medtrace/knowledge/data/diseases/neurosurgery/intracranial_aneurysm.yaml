# Model-written; not reviewed by a clinician.
name: Intracranial aneurysm
synonyms: [Berry aneurysm, Cerebral aneurysm, Saccular aneurysm, Unruptured cerebral aneurysm, Posterior communicating
  artery aneurysm, Anterior communicating artery aneurysm, Brain aneurysm, Middle cerebral artery aneurysm, MCA
  aneurysm, Communicating artery aneurysm, Basilar tip aneurysm, Unruptured intracranial aneurysm, Fusiform cerebral
  aneurysm]
icd10cm: I67.1
urgency: urgent
department: neurosurgery
summary: >-
  A middle-aged adult with smoking, hypertension, polycystic kidneys or an affected relative has headache or pain behind
  one eye with double vision. The eyelid droops, the eye rests down and out, and the pupil is dilated and unreactive;
  some have a field defect or no symptoms. Angiography shows a saccular outpouching at a branch point of the circle of
  Willis.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.03, young: 0.3, middle: 1, old: 0.9}
female_share: 0.68
course: [days, weeks]
findings:
  cerebral_aneurysm_seen: 0.8
  headache: 0.6
  periorbital_pain: 0.25
  third_nerve_signs: 0.4
  ptosis: 0.4
  mydriasis: 0.35
  diplopia: 0.4
  anisocoria: 0.25
  fixed_pupil: 0.25
  hypertension: 0.5
  smoking: 0.5
  family_stroke: 0.15
  dx.autosomal_dominant_polycystic_kidney_disease: 0.12
  visual_field_defect: 0.08
  fever: 0.01
settled_by: [CT or MR angiography, Catheter angiography]
treatments: [interventional, surgery, observation]
