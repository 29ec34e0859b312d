# Model-written; not reviewed by a clinician.
name: Obstructive sleep apnoea
synonyms: [Obstructive sleep apnea, Sleep apnea, OSA, Obstructive sleep apnea syndrome,
  Obstructive sleep apnea-hypopnea syndrome]
icd10cm: G47.33
urgency: routine
department: pulmonology
term: sleep_apnoea
summary: >-
  An obese middle-aged man snores loudly and, his partner says, stops breathing and gasps during sleep. He wakes
  unrefreshed with headaches and dozes off at work or while driving, with poor concentration. He has a thick neck,
  crowded oropharynx and hypertension that is hard to control. Children have large tonsils. Daytime blood gases are
  normal. Polysomnography shows repeated obstructive apneas with desaturation.
per_100k: 400
age: {newborn: 0.01, infant: 0.03, child: 0.25, teen: 0.12, young: 0.4, middle: 1, old: 0.8}
female_share: 0.33
course: [months, years]
findings:
  snoring: 0.92
  witnessed_apnoeas: 0.62
  daytime_sleepiness: 0.82
  fatigue: 0.72
  obesity: 0.76
  crowded_oropharynx: 0.58
  morning_headache: 0.38
  poor_concentration: 0.38
  irritability: 0.22
  hypertension: 0.55
  resistant_hypertension: 0.15
  raised_blood_pressure: 0.5
  nocturia: 0.3
  insomnia: 0.25
  impotence: 0.14
  enlarged_tonsils: 0.2
  mouth_breathing: 0.15
  dry_mouth: 0.25
  raised_haemoglobin: 0.08
  raised_apnoea_index: 0.96
  hypercapnia: 0.04
  cataplexy: 0.003
  memory_loss: 0.2
  low_libido: 0.16
settled_by: [Polysomnography or home sleep apnoea test]
treatments: [supportive, lifestyle, surgery]
