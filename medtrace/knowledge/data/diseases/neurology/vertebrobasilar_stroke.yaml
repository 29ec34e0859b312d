# Model-written; not reviewed by a clinician.
name: Vertebrobasilar stroke
synonyms: [Brainstem stroke, Posterior circulation stroke, Basilar artery occlusion, Basilar artery thrombosis, Pontine
  infarction, Brainstem infarction, Weber syndrome, Medial medullary syndrome, Medial pontine syndrome, Lateral pontine
  syndrome, Pontine stroke, Midbrain infarction, Cerebral peduncle infarction]
icd10cm: I63.22
urgency: emergency
department: neurology
is_a: ischaemic_stroke
summary: >-
  An older adult with vascular risk factors has sudden vertigo, double vision, slurred speech, difficulty swallowing and
  unsteadiness. A cranial nerve palsy on one side, such as a down-and-out eye, gaze palsy, facial paralysis or tongue
  deviation, accompanies weakness or numbness of the opposite limbs. Nystagmus and drowsiness are common. MRI shows a
  midbrain, pontine or medullary infarct.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.005, young: 0.05, middle: 0.35, old: 1}
female_share: 0.42
course: [hours]
findings:
  sudden_onset: 0.7
  vertigo: 0.5
  diplopia: 0.45
  dysarthria: 0.6
  dysphagia: 0.3
  ataxia: 0.5
  hemiparesis: 0.55
  facial_weakness: 0.35
  nystagmus: 0.4
  ophthalmoplegia: 0.35
  third_nerve_signs: 0.12
  abduction_deficit: 0.12
  tongue_deviation: 0.1
  crossed_signs: 0.15
  ptosis: 0.15
  vomiting: 0.3
  reduced_consciousness: 0.2
  babinski_sign: 0.3
  hypertension: 0.72
  diabetes: 0.3
  smoking: 0.38
  posterior_infarct: 0.55
  aphasia: 0.02
settled_by: [Diffusion-weighted MRI, CT angiography]
treatments: [interventional, medication, physiotherapy]
