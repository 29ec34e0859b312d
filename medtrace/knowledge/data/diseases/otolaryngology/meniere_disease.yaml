# Model-written; not reviewed by a clinician.
name: Meniere disease
synonyms: [Endolymphatic hydrops, Meniere syndrome, Idiopathic endolymphatic hydrops, Meniere's]
icd10cm: H81.09
urgency: routine
department: otolaryngology
summary: >-
  A middle-aged adult has recurrent spontaneous attacks of spinning vertigo lasting 20 minutes to several hours, with
  nausea and vomiting, accompanied by roaring tinnitus, fullness and fluctuating hearing loss in one ear. Horizontal
  nystagmus is seen during attacks. Weber lateralizes to the good ear, and audiometry shows low-frequency sensorineural
  loss. Otoscopy and MRI are normal.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.04, young: 0.55, middle: 1, old: 0.55}
female_share: 0.6
course: [months, years]
findings:
  vertigo: 0.97
  episodic_vertigo: 0.72
  tinnitus: 0.88
  hearing_loss: 0.88
  sensorineural_hearing_loss: 0.58
  ear_fullness: 0.6
  nausea: 0.72
  vomiting: 0.52
  nystagmus: 0.35
  episodic_symptoms: 0.7
  ataxia: 0.25
  brief_vertigo: 0.02
  facial_weakness: 0.003
  fever: 0.01
  conductive_hearing_loss: 0.01
  drop_attacks: 0.05
  sweating: 0.28
settled_by: [Audiometry, MRI of the internal auditory canals]
treatments: [lifestyle, medication]
