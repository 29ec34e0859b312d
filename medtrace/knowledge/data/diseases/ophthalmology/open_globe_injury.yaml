# Model-written; not reviewed by a clinician.
name: Open globe injury
synonyms: [Globe rupture, Ruptured globe, Penetrating eye injury, Globe perforation]
icd10cm: S05.30XA
urgency: emergency
department: ophthalmology
summary: >-
  After a sharp object, a fragment from hammering metal or a heavy blow strikes the eye, a patient has pain and marked
  loss of vision. The pupil is teardrop-shaped, the anterior chamber is flat or filled with blood, and dark tissue
  protrudes through a corneal or scleral wound, with extensive subconjunctival hemorrhage. Fluorescein streams from the
  leak. CT shows a deformed globe or foreign body.
per_100k: 4
age: {newborn: 0, infant: 0.05, child: 0.5, teen: 0.7, young: 1, middle: 0.6, old: 0.5}
female_share: 0.2
course: [hours]
findings:
  eye_trauma: 0.88
  trauma: 0.95
  eye_pain: 0.88
  vision_loss: 0.88
  globe_rupture_signs: 0.65
  irregular_pupil: 0.62
  subconjunctival_blood: 0.45
  anterior_chamber_blood: 0.33
  shallow_anterior_chamber: 0.28
  rapd: 0.25
  chemosis: 0.2
  metal_work: 0.15
  eyelid_swelling: 0.3
  raised_iop: 0.005
settled_by: [Gentle slit-lamp examination, Orbital CT]
treatments: [surgery, antibiotics]
