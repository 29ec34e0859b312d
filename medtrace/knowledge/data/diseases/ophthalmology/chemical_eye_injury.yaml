# Model-written; not reviewed by a clinician.
name: Chemical eye injury
synonyms: [Ocular chemical burn, Alkali burn of the eye, Alkali eye injury, Chemical eye burn]
icd10cm: T26.90XA
urgency: emergency
department: ophthalmology
summary: >-
  Straight after a splash of a cleaning agent, cement or acid, the eye is very painful, red and watering, the lids are
  squeezed shut and vision is blurred. The cornea stains or is hazy, and the tear pH is abnormal.
per_100k: 30
age: {newborn: 0.01, infant: 0.7, child: 0.25, teen: 0.45, young: 1, middle: 0.7, old: 0.25}
female_share: 0.38
course: [hours]
findings:
  eye_chemical_exposure: 0.97
  eye_pain: 0.94
  red_eye: 0.88
  lacrimation: 0.8
  blurred_vision: 0.65
  photophobia: 0.55
  corneal_staining: 0.7
  corneal_clouding: 0.25
  chemosis: 0.35
  eyelid_swelling: 0.35
  sudden_onset: 0.8
settled_by: [Tear pH, Slit lamp examination after irrigation]
treatments: [supportive, medication]
