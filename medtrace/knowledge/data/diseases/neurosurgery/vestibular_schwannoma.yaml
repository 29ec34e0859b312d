# Model-written; not reviewed by a clinician.
name: Vestibular schwannoma
synonyms: [Acoustic neuroma, Acoustic schwannoma, Acoustic neurinoma]
icd10cm: D33.3
urgency: routine
department: neurosurgery
summary: >-
  A middle-aged adult has gradually progressive hearing loss and tinnitus in one ear with mild imbalance. Weber
  lateralizes to the good ear and air conduction exceeds bone. Larger tumors cause facial numbness, a reduced corneal
  reflex, facial weakness and ataxia. MRI shows an enhancing mass in the internal auditory canal and cerebellopontine
  angle; histology shows S-100-positive spindle cells with Antoni A and B areas.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.04, young: 0.25, middle: 1, old: 1}
female_share: 0.52
course: [months, years]
findings:
  hearing_loss: 0.95
  sensorineural_hearing_loss: 0.72
  tinnitus: 0.7
  ataxia: 0.45
  vertigo: 0.25
  dizziness: 0.45
  facial_numbness: 0.28
  facial_weakness: 0.15
  headache: 0.22
  cpa_mass: 0.65
  schwannoma_histology: 0.18
  ear_fullness: 0.15
  nystagmus: 0.12
  conductive_hearing_loss: 0.01
  ear_discharge: 0.005
  fever: 0.005
settled_by: [MRI of the internal auditory canals with contrast, Audiometry]
treatments: [observation, surgery, radiotherapy]
