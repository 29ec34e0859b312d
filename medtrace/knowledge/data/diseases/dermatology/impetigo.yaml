# Model-written; not reviewed by a clinician.
name: Impetigo
synonyms: [Nonbullous impetigo, Bullous impetigo, Impetigo contagiosa, School sores]
icd10cm: L01.00
urgency: routine
department: dermatology
summary: >-
  A well young child, often in summer or after a scratch or insect bite, has red papules around the nose and mouth or on
  the limbs that become vesicles and pustules, rupture, and leave honey-colored crusts. Some have flaccid bullae with
  yellow fluid. The lesions itch mildly and spread by touch, and local nodes may be enlarged. Culture grows
  Staphylococcus aureus or group A Streptococcus.
per_100k: 500
age: {newborn: 0.15, infant: 0.5, child: 1, teen: 0.3, young: 0.1, middle: 0.04, old: 0.03}
female_share: 0.48
course: [days]
findings:
  rash: 0.92
  honey_crusts: 0.82
  crusting: 0.9
  perioral_rash: 0.55
  facial_rash: 0.68
  vesicles: 0.45
  pustules: 0.42
  papules: 0.3
  skin_erosions: 0.3
  flaccid_bullae: 0.15
  itching: 0.4
  weeping_skin: 0.25
  skin_erythema: 0.5
  lymphadenopathy: 0.25
  staph_aureus: 0.6
  group_a_strep: 0.25
  gram_positive_cocci: 0.6
  fever: 0.1
  nikolsky_sign: 0.02
settled_by: [Clinical diagnosis, Swab culture]
treatments: [antibiotics]
