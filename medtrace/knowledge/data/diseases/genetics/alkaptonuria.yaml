# Model-written; not reviewed by a clinician.
name: Alkaptonuria
synonyms: [Ochronosis, Homogentisate oxidase deficiency, Black urine disease, Homogentisic acid oxidase deficiency,
  Alcaptonuria]
icd10cm: E70.29
urgency: routine
department: genetics
implies: ochronosis
summary: >-
  An adult whose urine has always turned black on standing, staining diapers in infancy, develops chronic back stiffness
  and arthritis of the hips, knees and shoulders from the thirties. Ear cartilage is blue-black and there are brown
  spots on the sclerae. Radiographs show calcified, narrowed intervertebral discs. Urine homogentisic acid is very high.
per_100k: 0.1
age: {newborn: 0.2, infant: 0.4, child: 0.15, teen: 0.1, young: 0.7, middle: 1, old: 0.3}
female_share: 0.45
course: [years]
findings:
  urine_darkens_on_standing: 0.88
  ochronosis: 0.78
  dark_urine: 0.65
  joint_pain: 0.72
  back_pain: 0.68
  hyperpigmentation: 0.52
  joint_stiffness: 0.48
  reduced_spinal_mobility: 0.42
  joint_space_narrowing: 0.48
  knee_pain: 0.38
  urinary_stone: 0.15
  blue_sclerae: 0.15
  intellectual_disability: 0.01
settled_by: [Urine homogentisic acid]
treatments: [medication, supportive]
