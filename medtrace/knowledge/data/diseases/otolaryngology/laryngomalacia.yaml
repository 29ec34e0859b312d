# Model-written; not reviewed by a clinician.
name: Laryngomalacia
synonyms: [Congenital laryngomalacia, Congenital laryngeal stridor, Floppy larynx]
icd10cm: Q31.5
urgency: routine
department: otolaryngology
summary: >-
  A thriving infant has had noisy, high-pitched inspiratory breathing since the first weeks of life, loudest at four to
  eight months. It worsens when lying on the back, feeding or crying and improves when prone or upright. Spitting up is
  common. The cry is normal and there is no fever. Flexible laryngoscopy shows an omega-shaped epiglottis and
  supraglottic collapse on inspiration.
per_100k: 6
age: {newborn: 0.8, infant: 1, child: 0.01, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.38
course: [weeks, months]
findings:
  stridor: 0.98
  stridor_worse_supine: 0.82
  worse_lying_down: 0.55
  present_from_birth: 0.35
  acid_regurgitation: 0.4
  known_reflux: 0.35
  poor_feeding: 0.3
  choking: 0.2
  respiratory_distress: 0.2
  failure_to_thrive: 0.1
  apnoea: 0.07
  cyanosis: 0.05
  fever: 0.02
  hoarseness: 0.04
  barking_cough: 0.03
  wheeze: 0.04
settled_by: [Flexible laryngoscopy]
treatments: [observation, surgery]
