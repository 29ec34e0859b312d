# Model-written; not reviewed by a clinician.
name: Glomus tumour
synonyms: [Glomus tumor, Subungual glomus tumor, Glomangioma]
icd10cm: D18.09
urgency: routine
department: dermatology
summary: >-
  A young or middle-aged woman has months or years of severe, paroxysmal pain in one fingertip, set off by cold or the
  lightest pressure. There is pinpoint tenderness over a tiny red-blue spot beneath the nail, which may be ridged. MRI
  shows a small enhancing nodule. Histology shows uniform round modified smooth muscle cells around vessels.
per_100k: 1
age: {newborn: 0, infant: 0.002, child: 0.06, teen: 0.3, young: 1, middle: 0.7, old: 0.25}
female_share: 0.72
course: [months, years]
findings:
  subungual_lesion: 0.85
  hand_pain: 0.95
  point_tenderness: 0.65
  painful_skin_lesion: 0.65
  cold_intolerance: 0.35
  nail_changes: 0.28
  skin_nodule: 0.3
  violaceous_lesions: 0.25
  episodic_symptoms: 0.35
  fever: 0.01
settled_by: [MRI of the finger, Excision with histology]
treatments: [surgery]
