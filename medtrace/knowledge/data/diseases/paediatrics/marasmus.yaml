# Model-written; not reviewed by a clinician.
name: Marasmus
synonyms: [Nutritional marasmus]
icd10cm: E41
urgency: urgent
department: paediatrics
summary: >-
  An infant deprived of food through poverty or neglect, or a frail adult with very low intake, is emaciated, with
  weight far below that expected for height. Muscle and subcutaneous fat are lost, leaving prominent ribs, loose
  wrinkled skin and an aged face, without edema. The child is hungry and irritable, with stunting, slow pulse, low
  temperature and frequent infections. Albumin is nearly normal.
per_100k: 2
age: {newborn: 0.05, infant: 1, child: 0.5, teen: 0.08, young: 0.05, middle: 0.08, old: 0.3}
female_share: 0.5
course: [months]
findings:
  malnutrition: 0.8
  loss_of_subcutaneous_fat: 0.7
  muscle_atrophy: 0.7
  weight_loss: 0.65
  failure_to_thrive: 0.7
  underweight: 0.6
  poor_diet: 0.55
  irritability: 0.4
  fatigue: 0.45
  dry_skin: 0.35
  short_stature: 0.3
  bradycardia: 0.15
  hypothermia: 0.15
  hypoglycaemia: 0.12
  low_haemoglobin: 0.45
  africa_exposure: 0.25
  signs_of_neglect: 0.15
  diarrhoea: 0.3
  peripheral_oedema: 0.02
  hepatomegaly: 0.03
settled_by: [Weight for height and arm circumference, Glucose and electrolytes]
treatments: [supportive, lifestyle]
