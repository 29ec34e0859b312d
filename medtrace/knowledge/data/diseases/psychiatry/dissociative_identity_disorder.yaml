# Model-written; not reviewed by a clinician.
name: Dissociative identity disorder
synonyms: [Multiple personality disorder]
icd10cm: F44.81
urgency: routine
department: psychiatry
summary: >-
  A woman with a history of severe childhood abuse has recurrent gaps in memory for everyday events. She finds
  belongings she does not remember buying and is told that at times she uses another name, voice and manner, like a
  different person. Two or more distinct identities take control of her behavior. Depression, self-harm, headaches,
  inner voices and feelings of detachment are common.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0.05, teen: 0.4, young: 1, middle: 0.4, old: 0.03}
female_share: 0.85
course: [months, years]
findings:
  alternate_identities: 0.88
  autobiographical_amnesia: 0.65
  memory_loss: 0.55
  childhood_adversity: 0.7
  derealisation: 0.38
  depressed_mood: 0.35
  self_harm: 0.25
  suicide_attempt: 0.25
  auditory_hallucinations: 0.22
  headache: 0.25
  personality_change: 0.35
  flashbacks: 0.2
  nightmares: 0.2
  unexpected_travel: 0.15
settled_by: [Structured psychiatric interview]
treatments: [psychotherapy]
