# Model-written; not reviewed by a clinician.
name: Vitamin D deficiency
synonyms: [Hypovitaminosis D, Vitamin D insufficiency, Cholecalciferol deficiency, Vitamin D deficient]
icd10cm: E55.9
urgency: routine
department: general_practice
summary: >-
  A housebound, dark-skinned or obese person, or one with malabsorption or on anticonvulsants, has fatigue, diffuse
  aching of bones and muscles, cramps and mild proximal weakness, or is found to have low bone density. The
  25-hydroxyvitamin D level is low, with low or normal calcium, low phosphate and raised parathyroid hormone and
  alkaline phosphatase.
per_100k: 150
age: {newborn: 0.1, infant: 0.3, child: 0.3, teen: 0.5, young: 0.6, middle: 0.8, old: 1}
female_share: 0.65
course: [months, years]
findings:
  low_vitamin_d: 0.9
  low_sun_exposure: 0.35
  malabsorption_history: 0.15
  gastric_surgery: 0.08
  dx.coeliac_disease: 0.08
  anticonvulsant: 0.07
  obesity: 0.3
  fatigue: 0.55
  bone_pain: 0.4
  myalgia: 0.35
  muscle_cramps: 0.2
  proximal_weakness: 0.18
  hypocalcaemia: 0.35
  hypophosphataemia: 0.35
  raised_pth: 0.5
  raised_alp: 0.35
  low_bone_density: 0.25
  hypercalcaemia: 0.01
  fever: 0.01
settled_by: ["25-hydroxyvitamin D", "Calcium, phosphate and PTH"]
treatments: [medication, lifestyle]
