# Model-written; not reviewed by a clinician.
name: Nasal foreign body
synonyms: [Foreign body in the nose, Intranasal foreign body, Foreign body in the nostril]
icd10cm: T17.1XXA
urgency: urgent
department: otolaryngology
summary: >-
  A well toddler has days of foul-smelling, purulent, sometimes blood-stained discharge from one nostril only, with
  blockage of that side, sneezing and mouth breathing. The child may have been playing with beads or small toys. There
  is no fever or cough and the other nostril is clear. Inspection shows an object surrounded by swollen mucosa.
per_100k: 30
age: {newborn: 0, infant: 0.15, child: 1, teen: 0.02, young: 0.005, middle: 0.003, old: 0.003}
female_share: 0.52
course: [hours, days, weeks]
findings:
  unilateral_nasal_discharge: 0.88
  purulent_nasal_discharge: 0.62
  nasal_obstruction: 0.58
  epistaxis: 0.3
  halitosis: 0.32
  small_object_exposure: 0.5
  sneezing: 0.2
  mouth_breathing: 0.15
  fever: 0.05
  cough: 0.05
  wheeze: 0.01
  sore_throat: 0.02
  sick_contact: 0.05
settled_by: [Anterior rhinoscopy]
treatments: [interventional]
