# Model-written; not reviewed by a clinician.
name: Herpes labialis
synonyms: [Cold sore, Labial herpes, Fever blister, Orolabial herpes, Oral herpes]
icd10cm: B00.1
urgency: routine
department: dermatology
summary: >-
  After sun exposure, fever, stress or menses, a patient feels tingling and burning at the edge of the lip, and a day
  later has a painful cluster of small vesicles on a red base that ulcerate and crust. Similar episodes have recurred at
  the same place. PCR detects herpes simplex virus type 1, and a Tzanck smear shows multinucleated giant cells.
per_100k: 500
age: {newborn: 0, infant: 0.1, child: 0.6, teen: 0.8, young: 1, middle: 0.7, old: 0.5}
female_share: 0.56
course: [days]
findings:
  lip_vesicles: 0.88
  grouped_vesicles: 0.7
  vesicles: 0.92
  perioral_rash: 0.55
  painful_skin_lesion: 0.7
  crusting: 0.45
  paraesthesia: 0.4
  episodic_symptoms: 0.45
  hsv_test: 0.75
  sun_exposure: 0.15
  emotional_stress: 0.2
  oral_ulcers: 0.15
  fever: 0.1
  cervical_lymphadenopathy: 0.15
settled_by: [Clinical diagnosis, Herpes simplex PCR]
treatments: [medication]
