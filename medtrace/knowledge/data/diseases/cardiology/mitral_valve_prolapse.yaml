# Model-written; not reviewed by a clinician.
name: Mitral valve prolapse
synonyms: [Barlow syndrome, Floppy mitral valve syndrome, Click-murmur syndrome, Myxomatous mitral valve disease]
icd10cm: I34.1
urgency: routine
department: cardiology
summary: >-
  A thin young woman, sometimes with Marfan or Ehlers-Danlos features, has no symptoms or reports palpitations, atypical
  chest pain and anxiety. A midsystolic click followed by a late systolic murmur is heard at the apex; it comes earlier
  with standing or Valsalva and later with squatting. Echocardiography shows thickened, redundant mitral leaflets
  billowing into the left atrium.
per_100k: 40
age: {newborn: 0, infant: 0, child: 0.1, teen: 0.6, young: 1, middle: 0.7, old: 0.4}
female_share: 0.62
course: [months, years]
findings:
  systolic_click: 0.85
  systolic_murmur: 0.7
  apical_murmur: 0.65
  prolapsing_leaflet: 0.92
  known_mitral_regurgitation: 0.5
  murmur_louder_with_valsalva: 0.3
  palpitations: 0.4
  chest_pain: 0.25
  anxiety: 0.22
  dizziness: 0.18
  fatigue: 0.22
  dyspnoea: 0.15
  marfanoid_habitus: 0.1
  tall_thin_build: 0.2
  pectus_deformity: 0.12
  scoliosis: 0.08
  ecg.premature_ventricular_complexes: 0.15
  fever: 0.01
  diastolic_murmur: 0.02
  skipped_beats: 0.22
settled_by: [Echocardiography]
treatments: [observation, medication, surgery]
