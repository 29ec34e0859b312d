# Model-written; not reviewed by a clinician.
name: Acute otitis media
synonyms: [Otitis media, Middle ear infection, Acute suppurative otitis media, AOM, Acute bacterial otitis media]
icd10cm: H66.90
urgency: routine
department: general_practice
summary: >-
  A few days into a cold, an infant or young child, often in daycare or around smokers, develops fever, irritability,
  poor sleep and ear pain or tugging at the ear. The tympanic membrane is red, opaque and bulging, with lost landmarks
  and poor mobility on insufflation. Pain eases if it perforates and drains pus. The ear canal and mastoid are not
  tender.
per_100k: 3000
age: {newborn: 0.05, infant: 1, child: 0.7, teen: 0.12, young: 0.04, middle: 0.025, old: 0.015}
female_share: 0.48
course: [hours, days]
findings:
  ear_pain: 0.85
  bulging_eardrum: 0.85
  red_eardrum: 0.92
  middle_ear_effusion: 0.75
  fever: 0.65
  irritability: 0.52
  inconsolable_crying: 0.25
  recent_viral_illness: 0.68
  coryza: 0.62
  cough: 0.42
  hearing_loss: 0.28
  ear_fullness: 0.2
  poor_feeding: 0.28
  vomiting: 0.13
  ear_discharge: 0.14
  perforated_eardrum: 0.09
  sick_contact: 0.42
  recurrent_ear_infections: 0.25
  conjunctivitis: 0.08
  mastoid_tenderness: 0.01
  tragal_tenderness: 0.03
  swollen_ear_canal: 0.02
settled_by: [Pneumatic otoscopy]
treatments: [antibiotics, supportive, observation]
