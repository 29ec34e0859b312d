# Model-written; not reviewed by a clinician.
name: Viral encephalitis
synonyms: [Arboviral encephalitis, West Nile encephalitis, West Nile virus infection, Japanese encephalitis,
  St Louis encephalitis, Viral meningoencephalitis]
icd10cm: A86
urgency: emergency
department: infectious_diseases
implies: known_encephalitis
summary: >-
  Often in summer after mosquito bites, a patient has fever, headache and vomiting followed by confusion, drowsiness and
  seizures. Tremor, myoclonus, rigidity, a faint rash or asymmetric flaccid weakness may appear. Spinal fluid has
  lymphocytes, raised protein and normal glucose with a negative Gram stain, and virus-specific IgM. MRI may show
  thalamic or basal ganglia signal change.
per_100k: 2
age: {newborn: 0.4, infant: 0.8, child: 0.6, teen: 0.4, young: 0.4, middle: 0.6, old: 1}
female_share: 0.45
course: [days]
findings:
  fever: 0.93
  headache: 0.75
  confusion: 0.9
  reduced_consciousness: 0.5
  seizure: 0.35
  vomiting: 0.45
  neck_stiffness: 0.35
  tremor: 0.25
  flaccid_weakness: 0.15
  myalgia: 0.3
  rash: 0.15
  mosquito_bite: 0.3
  outdoor_exposure: 0.2
  csf_lymphocytes: 0.72
  raised_csf_protein: 0.6
  arbovirus_test: 0.3
  eeg_slowing: 0.2
  photophobia: 0.2
  low_csf_glucose: 0.03
  temporal_lobe_lesion: 0.05
  hemiparesis: 0.15
  epileptiform_eeg: 0.25
settled_by: [CSF PCR and arbovirus IgM, Brain MRI]
treatments: [supportive, medication]
