# Model-written; not reviewed by a clinician.
name: Allergic rhinitis
synonyms: [Hay fever, Seasonal allergic rhinitis, Perennial allergic rhinitis, Seasonal allergies, Allergic
  rhinosinusitis, Allergic sinusitis, Pollinosis, Allergic rhinoconjunctivitis, Ragweed allergy, Pollen allergy, Nasal
  allergies, Hayfever, Chronic allergic rhinitis]
icd10cm: J30.9
urgency: routine
department: general_practice
implies: atopy
summary: >-
  A child or young adult with asthma, eczema or an atopic family has bouts of sneezing, clear watery nasal discharge,
  congestion and itchy nose and eyes every spring or around pets and dust. There is no fever. The turbinates are pale,
  bluish and boggy, with dark circles under the eyes, a transverse nasal crease and a cobblestoned throat. Skin prick
  tests are positive.
per_100k: 2500
age: {newborn: 0, infant: 0.03, child: 0.8, teen: 1, young: 0.9, middle: 0.5, old: 0.22}
female_share: 0.52
course: [weeks, months, years]
findings:
  sneezing: 0.85
  watery_rhinorrhoea: 0.82
  nasal_obstruction: 0.82
  itchy_nose: 0.7
  itchy_eyes: 0.62
  lacrimation: 0.5
  conjunctivitis: 0.32
  boggy_turbinates: 0.7
  seasonal_symptoms: 0.58
  airway_trigger: 0.55
  postnasal_drip: 0.48
  cobblestone_pharynx: 0.28
  cough: 0.32
  atopy: 0.55
  known_asthma: 0.28
  family_atopy: 0.5
  family_asthma: 0.25
  antihistamine: 0.35
  raised_ige: 0.55
  eosinophilia: 0.25
  mouth_breathing: 0.2
  episodic_symptoms: 0.42
  cat_exposure: 0.15
  fever: 0.01
  purulent_nasal_discharge: 0.03
  myalgia: 0.02
settled_by: [Clinical diagnosis, Skin prick or specific IgE tests]
treatments: [medication, lifestyle, immunotherapy]
