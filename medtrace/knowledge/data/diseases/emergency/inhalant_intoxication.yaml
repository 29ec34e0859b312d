# Model-written; not reviewed by a clinician.
name: Inhalant intoxication
synonyms: [Inhalant abuse, Volatile substance abuse, Toluene toxicity, Solvent abuse]
icd10cm: F18.929
urgency: urgent
department: emergency
summary: >-
  An adolescent has brief spells of appearing drunk, with euphoria, dizziness, slurred speech, unsteady gait and
  drowsiness that clear within an hour. There is a chemical smell on the breath, paint or glue on the hands and clothes,
  and a rash around the mouth and nose. Red eyes, a runny nose, nystagmus, headaches and falling grades are common.
  Routine toxicology is negative.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0.12, teen: 1, young: 0.25, middle: 0.04, old: 0.002}
female_share: 0.35
course: [hours, weeks]
findings:
  inhalant_use: 0.55
  perioral_rash: 0.55
  dysarthria: 0.55
  ataxia: 0.55
  confusion: 0.52
  dizziness: 0.38
  reduced_consciousness: 0.35
  elevated_mood: 0.28
  nystagmus: 0.32
  headache: 0.32
  red_eye: 0.28
  coryza: 0.25
  school_difficulty: 0.3
  solvent_exposure: 0.25
  personality_change: 0.25
  hyporeflexia: 0.15
  nausea: 0.22
  hypokalaemia: 0.12
  normal_gap_acidosis: 0.1
settled_by: [Clinical history, "ECG, electrolytes and blood gas"]
treatments: [supportive, psychotherapy]
