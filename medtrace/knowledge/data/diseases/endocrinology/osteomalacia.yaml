# Model-written; not reviewed by a clinician.
name: Osteomalacia
synonyms: [Adult osteomalacia, Adult rickets, Nutritional osteomalacia]
icd10cm: M83.9
urgency: routine
department: endocrinology
summary: >-
  An adult with little sunlight, celiac disease, gastric bypass, kidney disease or long anticonvulsant use has diffuse
  aching in the back, pelvis and legs, tender bones, proximal weakness and a waddling gait, with fractures after little
  trauma. Alkaline phosphatase and parathyroid hormone are raised, while phosphate, calcium and vitamin D are low.
  Radiographs show osteopenia and Looser pseudofractures.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0, teen: 0.1, young: 0.5, middle: 0.8, old: 1}
female_share: 0.68
course: [months, years]
findings:
  bone_pain: 0.88
  low_back_pain: 0.4
  hip_pain: 0.35
  proximal_weakness: 0.55
  waddling_gait: 0.3
  fatigue: 0.4
  muscle_cramps: 0.2
  fragility_fracture: 0.3
  low_bone_density: 0.55
  looser_zones: 0.35
  raised_alp: 0.85
  hypophosphataemia: 0.7
  hypocalcaemia: 0.55
  raised_pth: 0.7
  low_vitamin_d: 0.78
  low_sun_exposure: 0.3
  malabsorption_history: 0.2
  dx.coeliac_disease: 0.12
  gastric_surgery: 0.12
  anticonvulsant: 0.08
  hypercalcaemia: 0.01
  raised_ck: 0.03
  difficulty_with_stairs: 0.3
settled_by: ["Vitamin D, calcium, phosphate, alkaline phosphatase and PTH", Radiographs]
treatments: [medication]
