# Model-written; not reviewed by a clinician.
name: Allergic conjunctivitis
synonyms: [Seasonal allergic conjunctivitis, Vernal keratoconjunctivitis, Atopic conjunctivitis,
  Giant papillary conjunctivitis, Ocular allergy]
icd10cm: H10.10
urgency: routine
department: general_practice
is_a: conjunctivitis_unspecified
summary: >-
  A young person with hay fever, asthma or eczema has intensely itchy, red, watery eyes on both sides, recurring each
  spring or around pets, with sneezing and a runny nose. The lids are puffy and the conjunctiva is swollen, with stringy
  mucus and papillae under the upper lid. Vision is normal, and there is no fever or pain.
per_100k: 600
age: {newborn: 0, infant: 0.05, child: 0.8, teen: 1, young: 0.8, middle: 0.45, old: 0.2}
female_share: 0.52
course: [days, weeks]
findings:
  itchy_eyes: 0.93
  red_eye: 0.88
  lacrimation: 0.8
  atopy: 0.58
  sneezing: 0.48
  coryza: 0.48
  seasonal_symptoms: 0.42
  airway_trigger: 0.33
  chemosis: 0.35
  eyelid_swelling: 0.35
  conjunctival_papillae: 0.3
  conjunctivitis: 0.3
  known_asthma: 0.22
  fever: 0.01
  purulent_eye_discharge: 0.01
  eye_pain: 0.03
  vision_loss: 0.005
settled_by: [Clinical diagnosis]
treatments: [medication, lifestyle]
