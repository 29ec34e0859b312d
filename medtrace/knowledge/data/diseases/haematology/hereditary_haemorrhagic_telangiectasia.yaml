# Model-written; not reviewed by a clinician.
name: Hereditary haemorrhagic telangiectasia
synonyms: [Hereditary hemorrhagic telangiectasia, Osler-Weber-Rendu syndrome, Osler-Weber-Rendu disease, HHT,
  Rendu-Osler-Weber disease]
icd10cm: I78.0
urgency: routine
department: haematology
summary: >-
  A patient has had frequent spontaneous nosebleeds since childhood, as has a parent. Small blanching red spots cover
  the lips, tongue, nasal mucosa and fingertips. Gastrointestinal bleeding causes iron deficiency anemia, while
  platelets and clotting times are normal. Arteriovenous malformations in the lung, liver or brain cause dyspnea,
  clubbing, high-output failure, stroke or brain abscess.
per_100k: 1.5
age: {newborn: 0, infant: 0.02, child: 0.3, teen: 0.7, young: 1, middle: 0.9, old: 0.4}
female_share: 0.54
course: [years]
findings:
  epistaxis: 0.94
  telangiectasia: 0.92
  family_bleeding: 0.55
  family_similar_illness: 0.5
  low_haemoglobin: 0.55
  microcytosis: 0.45
  low_ferritin: 0.48
  gastrointestinal_bleeding: 0.28
  fatigue: 0.45
  exertional_dyspnoea: 0.32
  clubbing: 0.15
  hypoxaemia: 0.18
  vascular_nidus: 0.15
  gut_vascular_ectasia: 0.25
  haemoptysis: 0.08
  thrombocytopenia: 0.01
  prolonged_aptt: 0.01
  sclerodactyly: 0.005
  melaena: 0.14
settled_by: [Curaçao criteria, Contrast echocardiography, ENG and ACVRL1 gene tests]
treatments: [supportive, interventional]
