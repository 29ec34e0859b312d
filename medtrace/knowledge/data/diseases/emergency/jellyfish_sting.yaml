# Model-written; not reviewed by a clinician.
name: Jellyfish sting
synonyms: [Jellyfish envenomation, Cnidarian envenomation, Portuguese man-of-war sting]
icd10cm: T63.621A
urgency: urgent
department: emergency
summary: >-
  While swimming in the sea, a person feels sudden burning pain on a limb or the trunk and develops linear, whip-like
  red welts that itch and may blister. Tentacles may still cling to the skin. Severe stings cause nausea, muscle cramps,
  back pain, sweating, hypertension or collapse.
per_100k: 3
age: {newborn: 0, infant: 0.02, child: 0.8, teen: 1, young: 0.9, middle: 0.4, old: 0.15}
female_share: 0.48
course: [hours]
findings:
  jellyfish_contact: 0.8
  seawater_exposure: 0.85
  painful_skin_lesion: 0.8
  linear_lesions: 0.65
  skin_erythema: 0.8
  urticaria: 0.4
  itching: 0.45
  vesicles: 0.15
  localised_swelling: 0.3
  sudden_onset: 0.5
  nausea: 0.12
  muscle_cramps: 0.1
  fever: 0.01
settled_by: [Clinical diagnosis]
treatments: [supportive]
