# Model-written; not reviewed by a clinician.
name: Laryngospasm
synonyms: [Laryngeal spasm, Paroxysmal laryngospasm, Vocal cord spasm]
icd10cm: J38.5
urgency: emergency
department: otolaryngology
summary: >-
  A patient suddenly cannot breathe in or speak, with throat tightness, choking and a high-pitched inspiratory stridor,
  on waking with reflux, after a cold, during exercise or just after extubation. The attack is frightening but passes
  within minutes, and inhalers do not help. There is no fever, rash or swelling. Laryngoscopy during an attack shows the
  vocal cords closing on inspiration.
per_100k: 12
age: {newborn: 0.2, infant: 0.6, child: 0.7, teen: 0.8, young: 1, middle: 0.9, old: 0.5}
female_share: 0.6
course: [hours]
findings:
  stridor: 0.88
  sudden_dyspnoea: 0.8
  sudden_onset: 0.85
  choking: 0.52
  respiratory_distress: 0.5
  voice_loss: 0.35
  hoarseness: 0.32
  globus: 0.3
  cough: 0.42
  anxiety: 0.5
  episodic_symptoms: 0.55
  well_between_episodes: 0.4
  known_reflux: 0.35
  recent_viral_illness: 0.25
  general_anaesthetic: 0.2
  ventilated: 0.14
  flat_inspiratory_loop: 0.65
  hypoxaemia: 0.2
  cyanosis: 0.1
  hypocalcaemia: 0.04
  fever: 0.02
  urticaria: 0.005
  barking_cough: 0.05
  reversible_obstruction: 0.04
settled_by: [Laryngoscopy during an attack, Flow-volume loop, Serum calcium]
treatments: [supportive, medication]
