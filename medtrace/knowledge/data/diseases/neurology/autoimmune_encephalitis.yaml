# Model-written; not reviewed by a clinician.
name: Autoimmune encephalitis
synonyms: [Anti-NMDA receptor encephalitis, Limbic encephalitis, Paraneoplastic limbic encephalitis, NMDA receptor
  encephalitis, Paraneoplastic encephalitis, Autoimmune limbic encephalitis]
icd10cm: G04.81
urgency: emergency
department: neurology
implies: known_encephalitis
summary: >-
  A young woman, after a flu-like prodrome, develops anxiety, bizarre behavior, hallucinations and memory loss over days
  to weeks, then seizures, mutism, chewing movements of the mouth, unstable pulse and blood pressure and reduced
  consciousness. Spinal fluid has lymphocytes, negative viral PCR and NMDA receptor antibodies. An ovarian teratoma may
  be found; older patients have lung cancer and medial temporal signal change.
per_100k: 1
age: {newborn: 0, infant: 0.03, child: 0.35, teen: 0.8, young: 1, middle: 0.45, old: 0.45}
female_share: 0.68
course: [days, weeks]
findings:
  confusion: 0.78
  memory_loss: 0.6
  seizure: 0.7
  personality_change: 0.5
  hallucinations: 0.5
  delusions: 0.35
  agitation: 0.5
  bizarre_behaviour: 0.35
  orofacial_dyskinesia: 0.4
  autonomic_dysfunction: 0.3
  catatonic_signs: 0.2
  mutism: 0.2
  headache: 0.4
  fever: 0.35
  neuronal_antibody: 0.6
  csf_lymphocytes: 0.55
  adnexal_mass: 0.22
  dermoid_features: 0.15
  temporal_lobe_lesion: 0.25
  eeg_slowing: 0.35
  low_csf_glucose: 0.01
settled_by: [Neuronal antibodies in CSF and serum, Brain MRI and EEG, Tumour search]
treatments: [immunotherapy, surgery]
