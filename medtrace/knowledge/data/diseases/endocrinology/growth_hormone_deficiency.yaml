# Model-written; not reviewed by a clinician.
name: Growth hormone deficiency
synonyms: [Pituitary dwarfism, Isolated growth hormone deficiency, GH deficiency]
icd10cm: E23.0
urgency: routine
department: endocrinology
summary: >-
  A child of normal birth size grows slowly and falls across height percentiles while weight is preserved, looking
  chubby and younger than the true age, with an immature face and normal proportions. There may have been neonatal
  hypoglycemia or a small penis. Bone age is delayed, IGF-1 is low, thyroid tests are normal, and growth hormone fails
  to rise on stimulation.
per_100k: 1.5
age: {newborn: 0.05, infant: 0.15, child: 1, teen: 0.55, young: 0.04, middle: 0.03, old: 0.01}
female_share: 0.38
course: [years]
findings:
  short_stature: 0.96
  failure_to_thrive: 0.45
  delayed_bone_age: 0.8
  low_igf1: 0.85
  failed_gh_stimulation: 0.68
  central_obesity: 0.28
  doll_face: 0.25
  frontal_bossing: 0.15
  delayed_puberty: 0.28
  hypoglycaemia: 0.14
  empty_sella: 0.18
  pituitary_surgery: 0.08
  short_limbs: 0.01
  raised_tsh: 0.02
  weight_loss: 0.02
  micropenis: 0.07
settled_by: [IGF-1 and bone age, Growth hormone stimulation test, Pituitary MRI]
treatments: [medication]
