# Model-written; not reviewed by a clinician.
name: Atrial myxoma
synonyms: [Cardiac myxoma, Left atrial myxoma]
icd10cm: D15.1
urgency: urgent
department: cardiothoracic_surgery
summary: >-
  A middle-aged woman has months of low-grade fever, weight loss and fatigue with breathlessness or fainting that
  depends on body position, or an embolic stroke. An early diastolic plop and an apical diastolic rumble vary with
  posture. ESR is elevated. Echocardiography shows a mobile pedunculated left atrial mass attached to the septum.
  Histology shows scattered stellate cells in a gelatinous mucopolysaccharide stroma.
per_100k: 0.4
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.1, young: 0.5, middle: 1, old: 0.6}
female_share: 0.66
course: [weeks, months]
findings:
  atrial_mass: 0.97
  positional_murmur: 0.4
  diastolic_rumble: 0.45
  apical_murmur: 0.45
  exertional_dyspnoea: 0.6
  orthopnoea: 0.2
  syncope: 0.2
  dizziness: 0.3
  palpitations: 0.28
  fever: 0.3
  weight_loss: 0.3
  fatigue: 0.45
  focal_weakness: 0.22
  brain_infarct: 0.2
  raised_esr: 0.55
  low_haemoglobin: 0.3
  loud_s1: 0.2
  cold_pale_limb: 0.06
  positive_blood_culture: 0.01
  opening_snap: 0.03
  raynaud_phenomenon: 0.04
  clubbing: 0.04
  paroxysmal_nocturnal_dyspnoea: 0.15
settled_by: [Echocardiography, Cardiac MRI]
treatments: [surgery]
