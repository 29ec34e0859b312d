# Model-written; not reviewed by a clinician.
name: Eczema herpeticum
synonyms: [Kaposi varicelliform eruption]
icd10cm: B00.0
urgency: emergency
department: dermatology
summary: >-
  A child or young adult with atopic dermatitis, often after contact with a cold sore, becomes febrile and irritable
  with a rapidly spreading, painful eruption over the eczematous skin of the face, neck and trunk. There are clusters of
  uniform umbilicated vesicles and punched-out erosions with hemorrhagic crusts, and enlarged nodes. PCR detects herpes
  simplex virus.
per_100k: 3
age: {newborn: 0.05, infant: 1, child: 0.8, teen: 0.35, young: 0.25, middle: 0.06, old: 0.03}
female_share: 0.48
course: [days]
findings:
  atopy: 0.88
  dx.atopic_dermatitis: 0.85
  punched_out_erosions: 0.75
  vesicles: 0.88
  painful_skin_lesion: 0.72
  fever: 0.7
  crusting: 0.6
  facial_rash: 0.68
  grouped_vesicles: 0.45
  lymphadenopathy: 0.45
  itching: 0.5
  malaise: 0.45
  irritability: 0.3
  hsv_test: 0.88
  eczematous_rash: 0.45
settled_by: [Herpes simplex PCR of a vesicle]
treatments: [medication]
