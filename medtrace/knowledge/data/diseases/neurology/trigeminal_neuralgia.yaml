# Model-written; not reviewed by a clinician.
name: Trigeminal neuralgia
synonyms: [Tic douloureux, Trifacial neuralgia]
icd10cm: G50.0
urgency: routine
department: neurology
summary: >-
  An older adult has sudden, excruciating, electric shock-like or stabbing pains in one cheek or jaw, lasting seconds
  and recurring many times a day. Chewing, talking, brushing the teeth, shaving, a light touch or cold wind sets them
  off, and the patient avoids eating. There is no pain between attacks. Facial sensation and the dental examination are
  normal. MRI may show a vessel touching the nerve root.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0, teen: 0.01, young: 0.15, middle: 0.7, old: 1}
female_share: 0.62
course: [weeks, months]
findings:
  electric_facial_pain: 0.8
  facial_pain_trigger: 0.8
  neuropathic_pain: 0.6
  brief_frequent_attacks: 0.65
  jaw_pain: 0.45
  facial_pain: 0.9
  episodic_symptoms: 0.65
  sudden_onset: 0.4
  toothache: 0.12
  allodynia: 0.2
  dx.multiple_sclerosis: 0.06
  weight_loss: 0.08
  facial_numbness: 0.03
  fever: 0.01
  rash: 0.01
  lacrimation: 0.05
settled_by: [Clinical diagnosis, Brain MRI]
treatments: [medication, surgery]
