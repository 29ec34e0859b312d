# Model-written; not reviewed by a clinician.
name: Breath-holding spell
synonyms: [Breath-holding attack, Cyanotic breath-holding spell, Pallid breath-holding spell]
icd10cm: R06.89
urgency: routine
by_exclusion: true
department: paediatrics
summary: >-
  A healthy toddler who is upset, frightened or hurt cries hard, stops breathing in expiration, turns blue or pale and
  goes limp for less than a minute, sometimes with a few jerks. The child recovers quickly and fully. Development,
  examination and ECG are normal, and iron deficiency is common.
per_100k: 25
age: {newborn: 0.03, infant: 1, child: 0.2, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.47
course: [hours, weeks, months]
findings:
  spell_after_crying: 0.9
  syncope: 0.7
  cyanosis: 0.65
  apnoea: 0.6
  pallor: 0.3
  episodic_symptoms: 0.7
  well_between_episodes: 0.5
  hypotonia: 0.35
  anger_outbursts: 0.35
  myoclonus: 0.12
  eyes_rolled_back: 0.15
  low_ferritin: 0.35
  low_haemoglobin: 0.25
  family_similar_illness: 0.25
  postictal_state: 0.03
  fever: 0.02
  developmental_delay: 0.02
  murmur: 0.03
settled_by: [Clinical diagnosis, ECG, Blood count and ferritin]
treatments: [observation, medication]
