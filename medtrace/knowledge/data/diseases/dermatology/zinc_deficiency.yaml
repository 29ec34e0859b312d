# Model-written; not reviewed by a clinician.
name: Zinc deficiency
synonyms: [Acrodermatitis enteropathica, Acquired zinc deficiency]
icd10cm: E60
urgency: routine
department: dermatology
summary: >-
  An infant just weaned, or an adult on parenteral nutrition or with Crohn disease, bariatric surgery or alcohol
  dependence, has sharply demarcated, scaly, crusted or pustular plaques around the mouth and anus and on the hands and
  feet. There is hair loss, diarrhea, impaired taste and smell, poor wound healing and frequent infections, with poor
  growth or hypogonadism. Zinc and alkaline phosphatase are low.
per_100k: 1.5
age: {newborn: 0.1, infant: 1, child: 0.4, teen: 0.3, young: 0.5, middle: 0.6, old: 0.6}
female_share: 0.5
course: [weeks, months]
findings:
  rash: 0.88
  perioral_rash: 0.7
  nappy_rash: 0.3
  hand_rash: 0.35
  skin_scaling: 0.45
  crusting: 0.3
  pustules: 0.2
  hair_loss: 0.65
  diarrhoea: 0.5
  anosmia: 0.4
  poor_wound_healing: 0.4
  angular_cheilitis: 0.25
  recurrent_infections: 0.2
  failure_to_thrive: 0.25
  night_blindness: 0.1
  parenteral_nutrition: 0.25
  dx.crohn_disease: 0.15
  alcohol_excess: 0.15
  after_weaning: 0.12
  low_zinc: 0.35
  low_alp: 0.2
  appetite_loss: 0.4
settled_by: [Plasma zinc]
treatments: [medication]
