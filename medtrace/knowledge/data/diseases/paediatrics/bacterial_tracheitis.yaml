# Model-written; not reviewed by a clinician.
name: Bacterial tracheitis
synonyms: [Membranous croup, Pseudomembranous croup, Bacterial laryngotracheobronchitis, Acute tracheitis]
icd10cm: J04.10
urgency: emergency
department: paediatrics
summary: >-
  A young child with several days of a cold or croup suddenly worsens, with high fever, a toxic appearance, brassy
  cough, stridor and respiratory distress that do not respond to nebulized epinephrine or steroids. The child can lie
  flat and does not drool. X-ray shows a narrowed, ragged trachea with a normal epiglottis. Bronchoscopy shows thick
  purulent secretions and membranes growing Staphylococcus aureus.
per_100k: 0.3
age: {newborn: 0.02, infant: 0.5, child: 1, teen: 0.15, young: 0.02, middle: 0.01, old: 0.01}
female_share: 0.4
course: [hours, days]
findings:
  stridor: 0.9
  high_fever: 0.75
  fever: 0.95
  toxic_appearance: 0.75
  barking_cough: 0.65
  productive_cough: 0.42
  hoarseness: 0.52
  respiratory_distress: 0.85
  tachypnoea: 0.78
  hypoxaemia: 0.45
  recent_viral_illness: 0.78
  double_worsening: 0.35
  purulent_tracheal_secretions: 0.88
  steeple_sign: 0.45
  staph_aureus: 0.55
  leucocytosis: 0.8
  cxr.infiltration: 0.35
  drooling: 0.07
  thumb_sign: 0.02
settled_by: [Bronchoscopy with culture, Neck X-ray]
treatments: [antibiotics, supportive, interventional]
