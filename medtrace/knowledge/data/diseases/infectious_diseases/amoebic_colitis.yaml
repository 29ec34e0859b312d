# Model-written; not reviewed by a clinician.
name: Amoebic colitis
synonyms: [Amebic colitis, Amebiasis, Amebic dysentery, Entamoeba histolytica infection, Intestinal amebiasis]
icd10cm: A06.0
urgency: urgent
department: infectious_diseases
implies: known_colitis
summary: >-
  A traveler or immigrant from a tropical region with poor sanitation has one to several weeks of gradually worsening
  diarrhea with blood and mucus, lower abdominal cramps, tenesmus and weight loss, with fever in a minority. Colonoscopy
  shows discrete flask-shaped ulcers. Stool antigen is positive and microscopy shows trophozoites containing ingested
  red cells.
per_100k: 1.5
age: {newborn: 0, infant: 0.005, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.9}
female_share: 0.42
course: [days, weeks]
findings:
  bloody_diarrhoea: 0.85
  mucus_in_stool: 0.58
  colicky_pain: 0.72
  tenesmus: 0.45
  weight_loss: 0.4
  fever: 0.32
  abdominal_tenderness: 0.58
  foreign_travel: 0.75
  tropical_exposure: 0.72
  immigrant: 0.22
  untreated_water: 0.28
  faecal_occult_blood: 0.5
  flask_ulcers: 0.4
  entamoeba_test: 0.85
  eosinophilia: 0.03
settled_by: [Stool Entamoeba antigen or PCR, Stool microscopy]
treatments: [antibiotics]
