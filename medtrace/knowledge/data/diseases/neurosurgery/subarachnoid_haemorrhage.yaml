# Model-written; not reviewed by a clinician.
name: Subarachnoid haemorrhage
synonyms: [Subarachnoid hemorrhage, SAH, Ruptured berry aneurysm, Berry aneurysm rupture, Ruptured cerebral aneurysm,
  Aneurysmal subarachnoid hemorrhage, Ruptured saccular aneurysm, Subarachnoidal hemorrhage, Traumatic subarachnoid
  haemorrhage, Perimesencephalic subarachnoid haemorrhage]
icd10cm: I60.9
urgency: emergency
department: neurosurgery
is_a: intracranial_haemorrhage
summary: >-
  A middle-aged adult with hypertension, smoking or polycystic kidneys has the sudden worst headache of their life,
  peaking within seconds, often during exertion, with vomiting, photophobia and brief loss of consciousness. The neck is
  stiff and the patient may be drowsy. Noncontrast CT shows blood in the basal cisterns and sulci; lumbar puncture shows
  red cells and xanthochromia; angiography shows a saccular aneurysm.
per_100k: 10
age: {newborn: 0, infant: 0.005, child: 0.01, teen: 0.04, young: 0.35, middle: 1, old: 0.9}
female_share: 0.6
course: [hours]
findings:
  headache: 0.96
  thunderclap_headache: 0.8
  sudden_onset: 0.8
  neck_stiffness: 0.65
  vomiting: 0.55
  nausea: 0.55
  photophobia: 0.35
  syncope: 0.25
  reduced_consciousness: 0.35
  occipital_headache: 0.22
  neck_pain: 0.25
  kernig_brudzinski: 0.15
  hypertension: 0.5
  smoking: 0.45
  raised_blood_pressure: 0.6
  subarachnoid_blood: 0.65
  xanthochromia: 0.25
  csf_red_cells: 0.22
  cerebral_aneurysm_seen: 0.35
  seizure: 0.08
  third_nerve_signs: 0.06
  dx.autosomal_dominant_polycystic_kidney_disease: 0.07
  fever: 0.08
settled_by: [Non-contrast head CT, Lumbar puncture for xanthochromia, CT angiography]
treatments: [interventional, surgery, medication]
