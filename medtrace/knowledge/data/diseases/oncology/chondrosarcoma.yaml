# Model-written; not reviewed by a clinician.
name: Chondrosarcoma
icd10cm: C41.9
urgency: urgent
department: oncology
summary: >-
  An adult over forty has months of deep aching pain, worse at night, and a slowly growing mass in the pelvis, upper
  femur or shoulder. Imaging shows a lytic lesion with ring and arc calcification that erodes the cortex. Biopsy shows
  malignant cartilage.
per_100k: 0.35
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.08, young: 0.3, middle: 0.85, old: 1}
female_share: 0.45
course: [months, years]
findings:
  bone_pain: 0.75
  night_pain: 0.45
  hip_pain: 0.42
  shoulder_pain: 0.18
  bony_mass: 0.5
  soft_tissue_mass: 0.4
  localised_swelling: 0.45
  lytic_bone_lesion: 0.8
  chondroid_calcification: 0.78
  fracture_seen: 0.08
  weight_loss: 0.1
settled_by: ["X-ray, CT and MRI of the bone", Biopsy]
treatments: [surgery]
