# Model-written; not reviewed by a clinician.
name: Acute laryngitis
synonyms: [Laryngitis, Viral laryngitis, Acute viral laryngitis]
icd10cm: J04.0
urgency: routine
department: general_practice
summary: >-
  After a cold or a spell of shouting or singing, an adult becomes hoarse or loses the voice for several days, with a
  raw throat, dry cough and frequent throat clearing. Fever is slight, and breathing and swallowing are normal.
  Laryngoscopy shows red, swollen vocal cords that move normally, without a mass. It settles within three weeks.
per_100k: 700
age: {newborn: 0, infant: 0.05, child: 0.25, teen: 0.5, young: 1, middle: 0.9, old: 0.5}
female_share: 0.6
course: [days]
findings:
  hoarseness: 0.98
  voice_loss: 0.45
  sore_throat: 0.62
  dry_cough: 0.55
  cough: 0.68
  recent_viral_illness: 0.62
  coryza: 0.45
  voice_overuse: 0.28
  postnasal_drip: 0.32
  globus: 0.2
  odynophagia: 0.25
  fever: 0.2
  malaise: 0.28
  inflamed_cords: 0.88
  pharyngeal_erythema: 0.32
  smoking: 0.3
  stridor: 0.01
  dyspnoea: 0.03
  weight_loss: 0.005
  laryngeal_mass: 0.003
  drooling: 0.003
settled_by: [Clinical diagnosis, Laryngoscopy if over three weeks]
treatments: [supportive]
