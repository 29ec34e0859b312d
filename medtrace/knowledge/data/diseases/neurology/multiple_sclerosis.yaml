# Model-written; not reviewed by a clinician.
name: Multiple sclerosis
synonyms: [Relapsing-remitting multiple sclerosis, Disseminated sclerosis, Primary progressive multiple sclerosis, RRMS]
icd10cm: G35.D
urgency: urgent
department: neurology
summary: >-
  A young woman has neurologic episodes separated in time and place, each lasting days to weeks: painful loss of vision
  in one eye, double vision, numbness, limb weakness, imbalance or urinary urgency. Heat worsens symptoms, and neck
  flexion sends a shock down the spine. There is internuclear ophthalmoplegia, spasticity, hyperreflexia and intention
  tremor. MRI shows ovoid periventricular plaques, and spinal fluid has oligoclonal bands.
per_100k: 14
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.12, young: 1, middle: 0.4, old: 0.03}
female_share: 0.73
course: [days, weeks, months]
findings:
  relapsing_deficits: 0.4
  numbness: 0.55
  paraesthesia: 0.5
  leg_weakness: 0.4
  muscle_weakness: 0.55
  vision_loss: 0.3
  blurred_vision: 0.3
  eye_movement_pain: 0.2
  diplopia: 0.25
  ino: 0.22
  rapd: 0.15
  nystagmus: 0.22
  ataxia: 0.4
  intention_tremor: 0.15
  hyperreflexia: 0.5
  spasticity: 0.28
  babinski_sign: 0.3
  lhermitte_sign: 0.22
  heat_worsening: 0.25
  urinary_incontinence: 0.22
  urinary_urgency: 0.2
  fatigue: 0.5
  demyelinating_plaques: 0.5
  white_matter_lesions: 0.6
  oligoclonal_bands: 0.35
  cord_lesion: 0.18
  dx.optic_neuritis: 0.15
  episodic_symptoms: 0.35
  fever: 0.01
  areflexia: 0.005
settled_by: [MRI of brain and spine with contrast, CSF oligoclonal bands]
treatments: [immunotherapy, medication, physiotherapy]
