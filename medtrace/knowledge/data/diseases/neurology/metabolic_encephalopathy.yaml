# Model-written; not reviewed by a clinician.
name: Metabolic encephalopathy
synonyms: [Toxic-metabolic encephalopathy, Toxic encephalopathy, Septic encephalopathy]
icd10cm: G93.41
urgency: urgent
department: neurology
is_a: delirium
summary: >-
  An ill patient with infection, organ failure or sedating drugs becomes drowsy and muddled without focal signs. Brain
  imaging shows nothing new, and the EEG is slow.
per_100k: 60
age: {newborn: 0.002, infant: 0.002, child: 0.002, teen: 0.005, young: 0.05, middle: 0.4, old: 1}
female_share: 0.52
course: [hours, days]
findings:
  confusion: 0.92
  reduced_consciousness: 0.6
  eeg_slowing: 0.55
  normal_brain_imaging: 0.55
  raised_creatinine: 0.4
  asterixis: 0.2
  myoclonus: 0.15
  opioid: 0.22
  hemiparesis: 0.02
settled_by: [Blood tests and review of drugs, CT and EEG]
treatments: [supportive]
