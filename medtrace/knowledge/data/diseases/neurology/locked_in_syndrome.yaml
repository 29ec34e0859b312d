# Model-written; not reviewed by a clinician.
name: Locked-in syndrome
synonyms: [Locked-in state, Ventral pontine syndrome, Pseudocoma]
icd10cm: G83.5
urgency: emergency
department: neurology
summary: >-
  After a basilar artery occlusion, pontine hemorrhage or rapid correction of sodium, an adult is awake and aware but
  cannot move any limb, speak or swallow. Horizontal gaze is lost; the patient answers questions by blinking and
  vertical eye movements. Reflexes are brisk with extensor plantar responses, and sensation and sleep-wake cycles are
  preserved. MRI shows a bilateral lesion of the ventral pons.
per_100k: 0.3
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.02, young: 0.3, middle: 1, old: 1}
female_share: 0.4
course: [hours, days]
findings:
  locked_in: 0.85
  quadriparesis: 0.92
  aphasia: 0.4
  dysphagia: 0.5
  facial_weakness: 0.4
  ophthalmoplegia: 0.45
  babinski_sign: 0.55
  hyperreflexia: 0.5
  posterior_infarct: 0.5
  pontine_demyelination: 0.2
  sudden_onset: 0.45
  hypertension: 0.55
  ventilated: 0.3
settled_by: [Brain MRI, EEG]
treatments: [supportive, physiotherapy]
