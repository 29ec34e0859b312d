# Model-written; not reviewed by a clinician.
name: Postpartum depression
synonyms: [Postnatal depression, Peripartum depression, Major depressive disorder with peripartum onset,
  Perinatal depression]
icd10cm: F53.0
urgency: urgent
department: psychiatry
is_a: major_depressive_disorder
summary: >-
  A mother some weeks to months after delivery has had more than two weeks of sadness, crying, exhaustion and loss of
  interest. She cannot sleep even when the baby sleeps, eats little, feels guilty and believes she is a bad mother. She
  has trouble bonding with or caring for the infant and may have thoughts of death. Earlier depression and poor support
  are common.
per_100k: 110
age: {newborn: 0, infant: 0, child: 0, teen: 0.1, young: 1, middle: 0.06, old: 0}
female_share: 0.99
course: [weeks, months]
findings:
  postpartum: 0.96
  depressed_mood: 0.88
  anhedonia: 0.6
  guilt: 0.6
  fatigue: 0.7
  insomnia: 0.65
  tearfulness: 0.5
  poor_bonding: 0.45
  appetite_loss: 0.45
  poor_concentration: 0.4
  anxiety: 0.35
  irritability: 0.3
  suicidal_ideation: 0.2
  known_depression: 0.3
  breastfeeding: 0.3
  thoughts_of_harming_baby: 0.08
  delusions: 0.01
  hallucinations: 0.01
  hopelessness: 0.42
  low_self_esteem: 0.45
  social_withdrawal: 0.35
settled_by: [Edinburgh Postnatal Depression Scale and interview, TSH]
treatments: [psychotherapy, medication]
