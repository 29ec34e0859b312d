# The doctor's open questions. Model-written. An answer may tell of the terms of these `kinds`, or only of those whose
# id holds one of `words`; `recall` is the share of what the patient has that it is expected to bring out.
# `cues` are how a scripted patient knows such a question, from any doctor.

story:
  question: When did it start, and how has it developed since?
  kinds: [symptom]
  recall: 0.7
  cues: [when did, how long, how did, start, started, begin, began, onset, tell me more, describe, happened, developed, since when]
other_symptoms:
  question: What other symptoms have you noticed?
  kinds: [symptom]
  recall: 0.6
  cues: [other symptoms, associated symptoms, additional symptoms, other complaints, other problems, anything else, what else]
past:
  question: What medical conditions or operations have you had?
  kinds: [history]
  recall: 0.6
  cues: [medical conditions, medical history, medical problems, health conditions, health problems, past history, operations,
    surgeries, illnesses, hospitalised, hospitalized, allergies]
medicines:
  question: What medicines do you take?
  kinds: [drug]
  recall: 0.5
  cues: [what medicines, any medicines, any medicine, medications, medication, any tablets, any pills, prescriptions]
habits:
  question: Can you tell me about your work and travel, and whether you smoke, drink or use drugs?
  kinds: [history]
  words: [smok, tobacco, alcohol, travel, occupation, expos, sex, drug_use, contact, diet, work, farm, homeless, cocaine, inject]
  recall: 0.7
  cues: [your work, for a living, your job, occupation, lifestyle, social history, habits, use drugs, recreational drugs]
family:
  question: What illnesses run in your family?
  kinds: [history]
  words: [family, consanguin]
  recall: 0.4
  cues: [illnesses run, run in your family, runs in your family, family history, in the family, family members, relatives]
