# Model-written; not reviewed by a clinician.
name: Allergic reaction
synonyms: [Allergic drug reaction, Hypersensitivity reaction]
icd10cm: T78.40XA
urgency: urgent
department: emergency
implies: allergic_reaction
summary: >-
  Soon after a drug, food or sting there is itching, hives or swelling of the face. Breathing, voice and blood pressure
  are normal, and antihistamines help.
per_100k: 300
age: {newborn: 1, infant: 1, child: 1, teen: 1, young: 1, middle: 1, old: 1}
female_share: 0.57
course: [hours, days]
findings:
  itching: 0.8
  rash: 0.8
  urticaria: 0.55
  facial_swelling: 0.28
  new_medication: 0.4
  anaphylaxis_trigger: 0.35
  antihistamine: 0.4
  dyspnoea: 0.06
  wheeze: 0.02
  hypotension: 0.01
  fever: 0.03
settled_by: [History and examination]
treatments: [medication, observation]
