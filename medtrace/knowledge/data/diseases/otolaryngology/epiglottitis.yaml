# Model-written; not reviewed by a clinician.
name: Epiglottitis
synonyms: [Acute epiglottitis, Supraglottitis]
icd10cm: J05.10
urgency: emergency
department: otolaryngology
summary: >-
  An unvaccinated child or an adult has abrupt high fever, severe sore throat and painful swallowing with drooling and a
  muffled voice. The patient looks toxic and anxious and sits leaning forward with the neck extended, with inspiratory
  stridor and little cough. Lateral neck x-ray shows an enlarged epiglottis, the thumb sign, and laryngoscopy a swollen
  cherry-red epiglottis.
per_100k: 2.5
age: {newborn: 0.02, infant: 0.3, child: 1, teen: 0.4, young: 0.6, middle: 0.8, old: 0.6}
female_share: 0.4
course: [hours, days]
findings:
  sore_throat: 0.9
  odynophagia: 0.8
  dysphagia: 0.74
  fever: 0.76
  drooling: 0.52
  muffled_voice: 0.55
  hoarseness: 0.28
  stridor: 0.42
  dyspnoea: 0.52
  cough: 0.14
  anxiety: 0.22
  sudden_onset: 0.35
  respiratory_distress: 0.45
  tachypnoea: 0.45
  tachycardia: 0.6
  hypoxaemia: 0.17
  lymphadenopathy: 0.3
  unvaccinated: 0.2
  leucocytosis: 0.78
  raised_crp: 0.85
  thumb_sign: 0.82
  tripod_posture: 0.4
  toxic_appearance: 0.5
  high_fever: 0.5
  gram_negative_coccobacilli: 0.2
  barking_cough: 0.02
  uvular_deviation: 0.01
settled_by: [Laryngoscopy with the airway secured, Lateral neck X-ray]
treatments: [antibiotics, supportive, interventional]
