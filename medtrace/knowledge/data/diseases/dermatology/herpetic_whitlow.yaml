# Model-written; not reviewed by a clinician.
name: Herpetic whitlow
synonyms: [Digital herpes simplex, Herpes simplex infection of the finger]
icd10cm: B00.89
urgency: routine
department: dermatology
summary: >-
  A dental or health worker, or a thumb-sucking child with mouth sores, has burning pain and tingling in one fingertip,
  followed by redness, swelling and a cluster of clear vesicles that merge. The pulp is soft and there is no true pus.
  Mild fever and epitrochlear or axillary nodes may occur. PCR or Tzanck smear shows herpes simplex.
per_100k: 3
age: {newborn: 0, infant: 0.4, child: 1, teen: 0.4, young: 0.9, middle: 0.4, old: 0.1}
female_share: 0.55
course: [days]
findings:
  hand_pain: 0.88
  grouped_vesicles: 0.78
  vesicles: 0.95
  hand_rash: 0.82
  skin_erythema: 0.7
  localised_swelling: 0.5
  painful_skin_lesion: 0.7
  healthcare_worker: 0.35
  paraesthesia: 0.35
  axillary_lymphadenopathy: 0.25
  fever: 0.22
  hsv_test: 0.82
  oral_ulcers: 0.15
  purulent_skin_drainage: 0.04
settled_by: [Herpes simplex PCR]
treatments: [medication]
