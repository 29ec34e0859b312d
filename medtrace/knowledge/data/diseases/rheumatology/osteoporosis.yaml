# Model-written; not reviewed by a clinician.
name: Osteoporosis
synonyms: [Postmenopausal osteoporosis, Senile osteoporosis, Primary osteoporosis, Glucocorticoid-induced osteoporosis]
icd10cm: M81.0
urgency: routine
department: rheumatology
term: osteoporosis
summary: >-
  A thin postmenopausal woman, or a patient who smokes, drinks or takes long-term steroids, breaks a wrist, hip or
  vertebra after a trivial fall, or loses height and develops a stooped thoracic kyphosis. Calcium, phosphate, alkaline
  phosphatase and parathyroid hormone are normal. Bone densitometry shows a T-score of minus 2.5 or lower, and
  radiographs show thin cortices and wedged vertebrae.
per_100k: 350
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.003, young: 0.02, middle: 0.3, old: 1}
female_share: 0.82
course: [months, years]
findings:
  low_bone_density: 0.92
  fragility_fracture: 0.48
  fracture_seen: 0.55
  postmenopausal: 0.68
  vertebral_collapse: 0.4
  back_pain: 0.42
  kyphosis: 0.35
  fall: 0.32
  long_term_steroids: 0.18
  smoking: 0.32
  underweight: 0.22
  low_vitamin_d: 0.25
  sedentary_lifestyle: 0.18
  hypercalcaemia: 0.01
  raised_alp: 0.06
  lytic_bone_lesion: 0.01
settled_by: [Bone densitometry (DXA), "Calcium, phosphate, alkaline phosphatase and vitamin D"]
treatments: [medication, lifestyle]
