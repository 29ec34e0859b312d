# Model-written; not reviewed by a clinician.
name: Acromegaly
synonyms: [Growth hormone-secreting pituitary adenoma, Somatotroph adenoma, Gigantism, Growth hormone excess]
icd10cm: E22.0
urgency: routine
department: endocrinology
is_a: pituitary_adenoma
summary: >-
  A middle-aged adult finds over years that rings, shoes and hats no longer fit, with headaches, heavy sweating, joint
  pain, snoring and numb hands. The face is coarse with a prominent brow and jaw, spaced teeth and a large tongue.
  Hypertension, diabetes and bitemporal field loss are common. IGF-1 is raised, growth hormone is not suppressed by
  glucose, and MRI shows a pituitary macroadenoma.
per_100k: 0.7
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.1, young: 0.7, middle: 1, old: 0.4}
female_share: 0.5
course: [years]
findings:
  acral_enlargement: 0.88
  acromegalic_face: 0.72
  coarse_facies: 0.55
  frontal_bossing: 0.42
  macroglossia: 0.38
  sweating: 0.52
  headache: 0.55
  joint_pain: 0.48
  carpal_tunnel_syndrome: 0.25
  hand_numbness: 0.22
  sleep_apnoea: 0.28
  skin_tags: 0.2
  skin_thickening: 0.22
  hypertension: 0.45
  raised_blood_pressure: 0.5
  hyperglycaemia: 0.42
  bitemporal_hemianopia: 0.25
  low_libido: 0.2
  fatigue: 0.38
  raised_igf1: 0.88
  failed_gh_suppression: 0.48
  pituitary_mass: 0.72
  deepened_voice: 0.35
  cxr.cardiomegaly: 0.2
settled_by: [Serum IGF-1, Oral glucose growth hormone suppression test, Pituitary MRI]
treatments: [surgery, medication, radiotherapy]
