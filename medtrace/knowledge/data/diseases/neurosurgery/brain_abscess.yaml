# Model-written; not reviewed by a clinician.
name: Brain abscess
synonyms: [Cerebral abscess, Bacterial brain abscess, Pyogenic brain abscess, Cerebellar abscess]
icd10cm: G06.0
urgency: emergency
department: neurosurgery
summary: >-
  A patient with recent sinusitis, otitis, dental infection, endocarditis or cyanotic heart disease has one to three
  weeks of worsening localized headache, fever and vomiting, then a focal deficit, seizure or drowsiness. There may be
  papilledema and leukocytosis. Contrast imaging shows a round ring-enhancing lesion with a thin wall, central
  restricted diffusion and surrounding edema; aspiration yields pus with streptococci and anaerobes.
per_100k: 1.2
age: {newborn: 0.2, infant: 0.3, child: 0.6, teen: 0.7, young: 0.9, middle: 1, old: 0.8}
female_share: 0.32
course: [days, weeks]
findings:
  headache: 0.82
  progressive_headache: 0.4
  fever: 0.65
  ring_enhancing_lesion: 0.8
  hemiparesis: 0.38
  focal_weakness: 0.55
  seizure: 0.33
  confusion: 0.45
  vomiting: 0.4
  papilloedema: 0.25
  mass_effect: 0.45
  leucocytosis: 0.55
  raised_crp: 0.45
  dx.acute_rhinosinusitis: 0.18
  dx.acute_otitis_media: 0.15
  ear_pain: 0.12
  poor_dentition: 0.12
  congenital_heart_disease: 0.1
  injection_drug_use: 0.08
  neck_stiffness: 0.15
  low_cd4_count: 0.02
settled_by: [Brain MRI with contrast and diffusion, Aspiration and culture]
treatments: [antibiotics, surgery]
