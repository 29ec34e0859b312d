# Model-written; not reviewed by a clinician.
name: Normal grief
synonyms: [Uncomplicated bereavement, Grief reaction, Normal bereavement, Acute grief]
icd10cm: Z63.4
urgency: routine
department: general_practice
implies: recent_bereavement
summary: >-
  In the weeks or months after the death of a spouse or close relative, a person has waves of sadness, crying and
  longing set off by reminders, with poor sleep and appetite. They may briefly hear or glimpse the deceased and know it
  is not real, or regret things left undone. Self-esteem is preserved, happy memories and company still bring pleasure,
  and daily functioning gradually returns.
per_100k: 200
age: {newborn: 0, infant: 0, child: 0.15, teen: 0.2, young: 0.4, middle: 0.7, old: 1}
female_share: 0.6
course: [weeks, months]
findings:
  recent_bereavement: 0.96
  depressed_mood: 0.78
  tearfulness: 0.55
  yearning_for_deceased: 0.45
  insomnia: 0.55
  appetite_loss: 0.35
  guilt: 0.25
  fatigue: 0.3
  poor_concentration: 0.25
  auditory_hallucinations: 0.18
  visual_hallucinations: 0.12
  weight_loss: 0.15
  anhedonia: 0.1
  suicidal_ideation: 0.03
  psychomotor_retardation: 0.02
  functional_impairment: 0.05
settled_by: [Clinical interview]
treatments: [supportive, observation]
