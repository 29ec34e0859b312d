# Model-written; not reviewed by a clinician.
name: Aphthous stomatitis
synonyms: [Recurrent aphthous stomatitis, Canker sores, Aphthous ulcer, Recurrent aphthous ulceration]
labels: [Mouth ulcers]
icd10cm: K12.0
urgency: routine
department: dentistry
implies: aphthae
summary: >-
  A healthy teenager or young adult has recurrent painful mouth sores, often after stress or minor trauma, that sting
  with acidic food and heal within two weeks. There are one to a few small, round, shallow ulcers with a yellow-gray
  base and red halo on the inner lip, cheek or tongue. There is no fever, blistering, genital ulcer or eye inflammation.
per_100k: 300
age: {newborn: 0, infant: 0.03, child: 0.6, teen: 1, young: 0.9, middle: 0.4, old: 0.15}
female_share: 0.57
course: [days]
findings:
  oral_ulcers: 0.99
  aphthae: 0.85
  mouth_pain: 0.9
  episodic_symptoms: 0.62
  emotional_stress: 0.32
  family_similar_illness: 0.25
  odynophagia: 0.15
  low_ferritin: 0.08
  fever: 0.03
  genital_ulcer: 0.005
  uveitis: 0.003
  vesicles: 0.02
  cervical_lymphadenopathy: 0.05
  weight_loss: 0.01
  chronic_diarrhoea: 0.02
settled_by: [Clinical diagnosis]
treatments: [supportive, medication]
