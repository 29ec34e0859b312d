# Model-written; not reviewed by a clinician.
name: Staphylococcal scalded skin syndrome
synonyms: [Scalded skin syndrome, Ritter disease, SSSS]
icd10cm: L00
urgency: emergency
department: paediatrics
summary: >-
  An irritable, febrile infant or young child, after conjunctivitis, a cold or an umbilical infection, develops tender
  diffuse erythema beginning around the mouth and in skin folds. Within two days flaccid blisters form and the skin
  peels in sheets with light pressure. There is radial crusting around the mouth, but the mucous membranes are spared.
  Biopsy shows a superficial split in the granular layer.
per_100k: 0.8
age: {newborn: 1, infant: 1, child: 0.4, teen: 0.01, young: 0.003, middle: 0.004, old: 0.006}
female_share: 0.48
course: [hours, days]
findings:
  rash: 0.96
  nikolsky_sign: 0.85
  flaccid_bullae: 0.7
  skin_sloughing: 0.72
  erythroderma: 0.62
  desquamation: 0.6
  fever: 0.78
  irritability: 0.62
  painful_skin_lesion: 0.6
  perioral_rash: 0.5
  crusting: 0.4
  intertriginous_rash: 0.3
  poor_feeding: 0.35
  staph_aureus: 0.55
  leucocytosis: 0.4
  oral_ulcers: 0.01
  new_medication: 0.04
settled_by: [Clinical diagnosis, Cultures of nose and other foci, Skin biopsy]
treatments: [antibiotics, supportive]
