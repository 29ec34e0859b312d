# Model-written; not reviewed by a clinician.
name: Cannabis intoxication
synonyms: [Marijuana intoxication, THC intoxication]
icd10cm: F12.929
urgency: routine
department: emergency
implies: cannabis_use
summary: >-
  A teenager or young adult is giggly and euphoric, or anxious and paranoid, with slowed reactions, poor concentration
  and a sense that time is passing slowly. The conjunctivae are red, the mouth is dry, appetite is increased and the
  pulse is fast. Coordination and short-term memory are impaired. Regular users lose motivation and their grades fall.
  Urine toxicology is positive for cannabinoids.
per_100k: 60
age: {newborn: 0, infant: 0.01, child: 0.05, teen: 1, young: 0.9, middle: 0.2, old: 0.03}
female_share: 0.35
course: [hours]
findings:
  cannabis_use: 0.55
  red_eye: 0.8
  conjunctivitis: 0.3
  increased_appetite: 0.58
  dry_mouth: 0.55
  tachycardia: 0.65
  inappropriate_laughter: 0.35
  elevated_mood: 0.32
  anxiety: 0.38
  persecutory_delusions: 0.3
  perceptual_distortion: 0.28
  psychomotor_retardation: 0.25
  poor_concentration: 0.28
  social_withdrawal: 0.18
  school_difficulty: 0.18
  ataxia: 0.15
  party_setting: 0.2
  nystagmus: 0.03
  fever: 0.01
settled_by: [Clinical diagnosis, Urine toxicology]
treatments: [supportive, observation]
