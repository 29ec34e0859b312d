# Model-written; not reviewed by a clinician.
name: Relapsing polychondritis
synonyms: [Chronic atrophic polychondritis]
icd10cm: M94.1
urgency: urgent
department: rheumatology
summary: >-
  A middle-aged adult has recurrent attacks of painful, red, swollen ears that spare the soft lobes and leave floppy
  cartilage. The nasal bridge is tender and may collapse into a saddle nose. There is migratory arthritis, red eyes,
  hearing loss, and hoarseness or stridor from airway cartilage disease. Inflammatory markers are raised and antibiotics
  do not help.
per_100k: 0.3
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.6}
female_share: 0.52
course: [days, weeks, months]
findings:
  ear_cartilage_inflammation: 0.9
  ear_pain: 0.8
  saddle_nose: 0.3
  joint_pain: 0.65
  red_eye: 0.45
  hoarseness: 0.3
  stridor: 0.14
  cough: 0.25
  hearing_loss: 0.28
  chest_wall_tenderness: 0.25
  fever: 0.3
  episodic_symptoms: 0.55
  raised_esr: 0.82
  early_diastolic_murmur: 0.07
  uveitis: 0.12
settled_by: [Clinical criteria, Chest CT of the airways]
treatments: [medication]
