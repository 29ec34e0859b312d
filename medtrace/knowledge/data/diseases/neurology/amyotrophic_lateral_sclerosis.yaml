# Model-written; not reviewed by a clinician.
name: Amyotrophic lateral sclerosis
synonyms: [ALS, Motor neuron disease, Motor neurone disease, Lou Gehrig disease, Progressive bulbar palsy]
icd10cm: G12.21
urgency: urgent
department: neurology
summary: >-
  A person over 50 has months of painless, progressive, asymmetric weakness beginning in one hand or foot, with cramps,
  twitching and weight loss, then slurred speech, choking and breathlessness. Wasting and fasciculations, including of
  the tongue, coexist with spasticity, brisk reflexes and extensor plantars. Sensation, eye movements and sphincters are
  normal. EMG shows widespread denervation.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0, teen: 0.002, young: 0.07, middle: 0.7, old: 1}
female_share: 0.42
course: [months]
findings:
  muscle_weakness: 0.97
  hand_weakness: 0.55
  arm_weakness: 0.5
  leg_weakness: 0.55
  fasciculations: 0.82
  tongue_fasciculations: 0.45
  muscle_atrophy: 0.78
  hand_wasting: 0.4
  hyperreflexia: 0.78
  babinski_sign: 0.52
  spasticity: 0.42
  dysarthria: 0.5
  dysphagia: 0.48
  bulbar_weakness: 0.22
  foot_drop: 0.22
  muscle_cramps: 0.33
  weight_loss: 0.33
  pseudobulbar_affect: 0.15
  denervation_emg: 0.35
  dyspnoea: 0.18
  numbness: 0.02
  ophthalmoplegia: 0.003
  sphincter_dysfunction: 0.005
settled_by: [EMG and nerve conduction studies, MRI of brain and spine]
treatments: [medication, supportive]
