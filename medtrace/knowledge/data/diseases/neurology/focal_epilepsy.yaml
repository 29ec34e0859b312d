# Model-written; not reviewed by a clinician.
name: Focal epilepsy
synonyms: [Partial epilepsy, Localisation-related epilepsy, Frontal lobe epilepsy]
icd10cm: G40.109
urgency: routine
department: neurology
is_a: epilepsy
summary: >-
  Recurrent stereotyped seizures begin with an aura, jerking or tingling of one part, or a stare, and may spread to a
  convulsion. EEG shows focal discharges and MRI may show a scar or lesion.
per_100k: 12
age: {newborn: 1, infant: 1, child: 1, teen: 1, young: 1, middle: 1, old: 1}
female_share: 0.49
course: [months, years]
findings:
  seizure: 0.95
  focal_seizure: 0.75
  recurrent_seizures: 0.75
  epileptic_aura: 0.5
  postictal_state: 0.55
  epileptiform_eeg: 0.6
  anticonvulsant: 0.55
  tonic_clonic_seizure: 0.4
  automatisms: 0.3
  fever: 0.02
settled_by: [EEG, Brain MRI]
treatments: [medication, surgery]
