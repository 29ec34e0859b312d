# Model-written; not reviewed by a clinician.
name: Cerebral toxoplasmosis
synonyms: [Toxoplasma encephalitis, Toxoplasmic encephalitis, CNS toxoplasmosis, Neurotoxoplasmosis]
icd10cm: B58.2
urgency: emergency
department: infectious_diseases
is_a: toxoplasmosis
summary: >-
  A patient with untreated HIV, a CD4 count under 100 and no prophylaxis has one to two weeks of headache, fever and
  confusion with one-sided weakness or a seizure. Toxoplasma IgG is positive. MRI shows multiple ring-enhancing lesions
  with edema in the basal ganglia and at the gray-white junction, which shrink within two weeks of treatment.
per_100k: 0.6
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.05, young: 1, middle: 0.8, old: 0.1}
female_share: 0.32
course: [days, weeks]
findings:
  hiv_infection: 0.9
  low_cd4_count: 0.78
  ring_enhancing_lesion: 0.88
  multiple_brain_lesions: 0.68
  headache: 0.7
  fever: 0.55
  confusion: 0.55
  seizure: 0.4
  hemiparesis: 0.45
  toxoplasma_test: 0.45
  mass_effect: 0.35
  missed_medication: 0.35
  cat_exposure: 0.12
  oral_thrush: 0.22
  chorioretinitis: 0.07
  weight_loss: 0.25
  neck_stiffness: 0.05
settled_by: [Brain MRI with contrast, Toxoplasma IgG, CD4 count]
treatments: [antibiotics, medication]
