# Model-written; not reviewed by a clinician.
name: Necrotising otitis externa
synonyms: [Necrotizing otitis externa, Malignant otitis externa, Malignant external otitis, Necrotizing external otitis]
icd10cm: H60.20
urgency: emergency
department: otolaryngology
summary: >-
  An elderly patient with poorly controlled diabetes has weeks of severe, unrelenting ear pain, worse at night and on
  chewing, with foul purulent discharge that has not responded to drops. Granulation tissue lies on the floor of the
  swollen canal, and facial palsy may develop. ESR is very high, culture grows Pseudomonas, and CT shows erosion of the
  temporal bone.
per_100k: 0.8
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.005, young: 0.03, middle: 0.25, old: 1}
female_share: 0.32
course: [weeks]
findings:
  ear_pain: 0.97
  ear_discharge: 0.85
  chronic_ear_discharge: 0.48
  ear_canal_granulation: 0.85
  swollen_ear_canal: 0.8
  tragal_tenderness: 0.55
  diabetes: 0.88
  poor_glycaemic_control: 0.48
  hyperglycaemia: 0.58
  immunosuppression: 0.15
  pseudomonas: 0.78
  raised_esr: 0.92
  raised_crp: 0.78
  night_pain: 0.48
  headache: 0.42
  jaw_pain: 0.32
  hearing_loss: 0.48
  facial_weakness: 0.28
  cranial_nerve_palsy: 0.25
  fever: 0.3
  mastoid_tenderness: 0.22
  ear_water_or_swab: 0.25
  bulging_eardrum: 0.02
settled_by: [CT or MRI of the temporal bone, Ear culture and biopsy, ESR]
treatments: [antibiotics, surgery]
