# Model-written; not reviewed by a clinician.
name: Toxic adenoma
synonyms: [Toxic thyroid adenoma, Autonomous thyroid nodule, Hyperfunctioning thyroid adenoma]
icd10cm: E05.10
urgency: routine
department: endocrinology
is_a: hyperthyroidism
summary: >-
  An adult has gradual weight loss, palpitations, heat intolerance and tremor, with a single smooth, mobile, nontender
  thyroid nodule and no eye signs. TSH is suppressed with raised T3 and T4, and thyroid antibodies are negative. The
  radioiodine scan shows one hot nodule with suppressed uptake in the rest of the gland.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.7}
female_share: 0.8
course: [months]
findings:
  thyroid_nodule: 0.92
  hot_nodule: 0.82
  weight_loss: 0.65
  palpitations: 0.68
  heat_intolerance: 0.55
  tremor: 0.52
  sweating: 0.42
  anxiety: 0.42
  tachycardia: 0.68
  warm_moist_skin: 0.35
  low_tsh: 0.97
  raised_t4: 0.8
  raised_t3: 0.65
  proptosis: 0.01
  tsh_receptor_antibody: 0.01
  diffuse_goitre: 0.02
settled_by: [TSH and free T4, Radioiodine uptake scan]
treatments: [radiotherapy, surgery, medication]
