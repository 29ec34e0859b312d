# Model-written; not reviewed by a clinician.
name: Dacryocystitis
synonyms: [Acute dacryocystitis, Lacrimal sac infection, Lacrimal sac abscess]
icd10cm: H04.309
urgency: urgent
department: ophthalmology
summary: >-
  An infant or older woman with a chronically watering eye develops a painful, red, warm swelling just below the inner
  corner of the eye, beside the nose. Pressure over it expresses pus from the lacrimal punctum. There may be fever.
  Vision and eye movements are normal.
per_100k: 12
age: {newborn: 1, infant: 0.6, child: 0.1, teen: 0.05, young: 0.15, middle: 0.5, old: 0.8}
female_share: 0.68
course: [days]
findings:
  lacrimal_sac_swelling: 0.9
  lacrimation: 0.75
  purulent_eye_discharge: 0.58
  eyelid_erythema: 0.42
  eyelid_swelling: 0.42
  eye_pain: 0.42
  skin_erythema: 0.4
  local_warmth: 0.25
  fever: 0.3
  red_eye: 0.25
  leucocytosis: 0.22
  proptosis: 0.005
  ophthalmoplegia: 0.003
settled_by: [Clinical diagnosis, Culture of expressed pus]
treatments: [antibiotics, surgery]
