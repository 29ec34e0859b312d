# Model-written; not reviewed by a clinician.
name: Hyphaema
synonyms: [Hyphema, Traumatic hyphema, Anterior chamber hemorrhage]
icd10cm: H21.00
urgency: emergency
department: ophthalmology
implies: anterior_chamber_blood
summary: >-
  After a ball, fist or other blunt object strikes the eye, a child or young man has eye pain, blurred vision and
  photophobia. A level of blood is visible in the lower anterior chamber in front of the iris. The pupil may be dilated
  or irregular, and intraocular pressure may rise, especially with sickle cell trait or rebleeding.
per_100k: 12
age: {newborn: 0.01, infant: 0.03, child: 0.7, teen: 1, young: 0.6, middle: 0.2, old: 0.15}
female_share: 0.22
course: [hours]
findings:
  anterior_chamber_blood: 0.92
  eye_trauma: 0.85
  eye_pain: 0.78
  blurred_vision: 0.62
  vision_loss: 0.58
  photophobia: 0.45
  red_eye: 0.52
  raised_iop: 0.28
  sports_activity: 0.35
  anisocoria: 0.18
  eyelid_swelling: 0.28
  globe_rupture_signs: 0.01
  fever: 0.005
settled_by: [Slit-lamp examination, Tonometry]
treatments: [supportive, medication]
