# Model-written; not reviewed by a clinician.
name: Myotonic dystrophy
synonyms: [Myotonic muscular dystrophy, Steinert disease, Dystrophia myotonica, Myotonic dystrophy type 1]
icd10cm: G71.11
urgency: routine
department: neurology
implies: known_muscular_dystrophy
summary: >-
  A young adult cannot let go after a handshake or turning a doorknob and has weak hands and foot drop. The face is long
  and thin with temporal wasting, ptosis and frontal balding. Tapping the thenar muscles causes a sustained contraction.
  Early cataracts, testicular atrophy, diabetes, daytime sleepiness and heart block are common, and a parent is more
  mildly affected. The CTG repeat is expanded.
per_100k: 0.9
age: {newborn: 0.15, infant: 0.03, child: 0.15, teen: 0.55, young: 1, middle: 0.55, old: 0.1}
female_share: 0.48
course: [years]
findings:
  myotonia: 0.92
  muscle_weakness: 0.8
  hand_weakness: 0.45
  distal_weakness: 0.38
  myopathic_face: 0.38
  facial_weakness: 0.35
  ptosis: 0.38
  patterned_hair_loss: 0.42
  lens_opacity: 0.45
  muscle_atrophy: 0.45
  foot_drop: 0.2
  daytime_sleepiness: 0.22
  dysphagia: 0.2
  infertility: 0.15
  ecg.conduction_disturbance: 0.22
  family_similar_illness: 0.38
  ctg_repeat: 0.28
  raised_ck: 0.22
  long_face: 0.2
  numbness: 0.01
  small_testes: 0.25
settled_by: [DMPK CTG repeat test, EMG, ECG]
treatments: [supportive, medication]
