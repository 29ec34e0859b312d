# Model-written; not reviewed by a clinician.
name: Acute otitis externa
synonyms: [Otitis externa, Swimmer's ear, External otitis, Acute diffuse otitis externa]
icd10cm: H60.339
urgency: routine
department: general_practice
summary: >-
  After swimming or using cotton swabs or a hearing aid, a patient has an itchy, increasingly painful ear with discharge
  and a blocked feeling. Pressing the tragus or pulling the auricle is very painful. The ear canal is red, swollen and
  filled with moist debris, and the tympanic membrane, when visible, is normal and mobile. Fever is absent. Culture
  often grows Pseudomonas.
per_100k: 800
age: {newborn: 0.005, infant: 0.08, child: 1, teen: 1, young: 0.65, middle: 0.55, old: 0.5}
female_share: 0.52
course: [days]
findings:
  ear_pain: 0.94
  tragal_tenderness: 0.86
  swollen_ear_canal: 0.92
  itchy_ear: 0.6
  ear_discharge: 0.62
  ear_fullness: 0.42
  hearing_loss: 0.32
  ear_water_or_swab: 0.58
  swimming_pool_exposure: 0.45
  freshwater_exposure: 0.15
  pseudomonas: 0.42
  jaw_pain: 0.15
  postauricular_lymphadenopathy: 0.12
  fever: 0.07
  bulging_eardrum: 0.01
  ear_canal_granulation: 0.01
  facial_weakness: 0.002
  coryza: 0.06
  conductive_hearing_loss: 0.22
settled_by: [Otoscopy]
treatments: [antibiotics, supportive]
