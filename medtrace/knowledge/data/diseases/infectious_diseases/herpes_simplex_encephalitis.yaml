# Model-written; not reviewed by a clinician.
name: Herpes simplex encephalitis
synonyms: [HSV encephalitis, Herpes encephalitis, Herpetic encephalitis, Herpes simplex virus encephalitis,
  HSV-1 encephalitis, Temporal lobe encephalitis]
icd10cm: B00.4
urgency: emergency
department: infectious_diseases
is_a: viral_encephalitis
summary: >-
  Over a few days a patient develops fever and headache with confusion, bizarre behavior or personality change, memory
  loss, aphasia, olfactory hallucinations and focal or generalized seizures. Spinal fluid has lymphocytes, red cells,
  raised protein and normal glucose, and HSV PCR is positive. MRI shows edema and hemorrhage in one or both medial
  temporal lobes; EEG shows periodic temporal discharges.
per_100k: 1
age: {newborn: 0.4, infant: 0.6, child: 0.35, teen: 0.35, young: 0.5, middle: 0.8, old: 1}
female_share: 0.5
course: [days]
findings:
  fever: 0.9
  headache: 0.75
  confusion: 0.92
  seizure: 0.6
  personality_change: 0.45
  bizarre_behaviour: 0.25
  aphasia: 0.35
  memory_loss: 0.3
  reduced_consciousness: 0.45
  epileptic_aura: 0.12
  hemiparesis: 0.22
  temporal_lobe_lesion: 0.7
  csf_lymphocytes: 0.75
  csf_red_cells: 0.45
  raised_csf_protein: 0.6
  hsv_test: 0.35
  temporal_discharges: 0.25
  neck_stiffness: 0.25
  vomiting: 0.35
  low_csf_glucose: 0.04
settled_by: [CSF HSV PCR, Brain MRI, EEG]
treatments: [medication, supportive]
