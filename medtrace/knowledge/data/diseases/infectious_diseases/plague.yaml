# Model-written; not reviewed by a clinician.
name: Plague
synonyms: [Bubonic plague, Yersinia pestis infection, Pneumonic plague, Septicemic plague]
icd10cm: A20.9
urgency: emergency
department: infectious_diseases
summary: >-
  Days after flea bites or contact with prairie dogs, rodents or a sick cat in New Mexico, Arizona or Madagascar, a
  patient has sudden high fever, chills, headache and prostration with an exquisitely tender, swollen inguinal or
  axillary node, a bubo. Sepsis with purpura and black digits, or pneumonia with bloody sputum, may follow. Node
  aspirate shows gram-negative rods with bipolar safety-pin staining.
per_100k: 0.02
age: {newborn: 0, infant: 0.05, child: 0.6, teen: 0.9, young: 1, middle: 1, old: 0.6}
female_share: 0.38
course: [hours, days]
findings:
  fever: 0.98
  chills: 0.75
  headache: 0.6
  myalgia: 0.45
  bubo: 0.55
  tender_lymphadenopathy: 0.85
  inguinal_lymphadenopathy: 0.55
  axillary_lymphadenopathy: 0.22
  toxic_appearance: 0.55
  hypotension: 0.3
  vomiting: 0.35
  digital_gangrene: 0.1
  haemoptysis: 0.1
  flea_or_louse_exposure: 0.45
  rodent_exposure: 0.55
  southwest_us_exposure: 0.6
  outdoor_exposure: 0.35
  leucocytosis: 0.85
  thrombocytopenia: 0.35
  yersinia: 0.88
settled_by: [Culture and stain of bubo aspirate and blood]
treatments: [antibiotics, supportive]
