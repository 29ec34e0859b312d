# Model-written; not reviewed by a clinician.
name: Hallucinogen intoxication
synonyms: [LSD intoxication, Lysergic acid diethylamide intoxication, Psilocybin intoxication]
icd10cm: F16.920
urgency: urgent
department: emergency
summary: >-
  A teenager or young adult at a party or festival sees vivid colors, patterns and melting walls, hears colors or sees
  sounds, and feels outside the body with time distorted. Mood swings from euphoria to panic and paranoia. The patient
  is awake and usually oriented. Pupils are widely dilated, with mild tachycardia, hypertension, sweating and tremor.
  Routine urine toxicology is negative.
per_100k: 6
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.8, young: 1, middle: 0.1, old: 0.005}
female_share: 0.3
course: [hours]
findings:
  visual_hallucinations: 0.82
  perceptual_distortion: 0.7
  mydriasis: 0.8
  hallucinogen_use: 0.4
  derealisation: 0.42
  anxiety: 0.5
  tachycardia: 0.62
  raised_blood_pressure: 0.42
  party_setting: 0.42
  elevated_mood: 0.28
  persecutory_delusions: 0.3
  sweating: 0.32
  agitation: 0.32
  tremor: 0.18
  bizarre_behaviour: 0.3
  nystagmus: 0.03
  aggression: 0.06
settled_by: [Clinical diagnosis, Toxicology to exclude other drugs]
treatments: [supportive, observation]
