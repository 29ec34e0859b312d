# Model-written; not reviewed by a clinician.
name: Acute disseminated encephalomyelitis
synonyms: [ADEM, Postinfectious encephalomyelitis, Postvaccinal encephalomyelitis]
icd10cm: G04.00
urgency: emergency
department: neurology
summary: >-
  One to three weeks after a viral infection or vaccination, a child develops headache, fever, irritability and
  drowsiness with several neurologic deficits at once: weakness, ataxia, cranial nerve palsies, visual loss or seizures.
  Reflexes are brisk. MRI shows large, poorly defined, bilateral asymmetric white matter lesions of the same age. Spinal
  fluid has mild lymphocytosis and raised protein.
per_100k: 0.4
age: {newborn: 0, infant: 0.15, child: 1, teen: 0.45, young: 0.2, middle: 0.08, old: 0.03}
female_share: 0.44
course: [days]
findings:
  recent_viral_illness: 0.68
  recent_vaccination: 0.12
  confusion: 0.85
  reduced_consciousness: 0.5
  headache: 0.5
  fever: 0.45
  ataxia: 0.5
  hemiparesis: 0.35
  muscle_weakness: 0.55
  vision_loss: 0.2
  seizure: 0.25
  vomiting: 0.3
  hyperreflexia: 0.45
  babinski_sign: 0.35
  white_matter_lesions: 0.8
  demyelinating_plaques: 0.25
  cord_lesion: 0.2
  csf_lymphocytes: 0.45
  raised_csf_protein: 0.4
  low_csf_glucose: 0.01
settled_by: [Brain MRI with contrast, CSF examination]
treatments: [immunotherapy, supportive]
