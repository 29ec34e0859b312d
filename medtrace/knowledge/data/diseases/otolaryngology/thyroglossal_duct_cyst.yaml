# Model-written; not reviewed by a clinician.
name: Thyroglossal duct cyst
synonyms: [Thyroglossal cyst, Thyroglossal duct remnant, Thyroglossal tract cyst]
icd10cm: Q89.2
urgency: routine
department: otolaryngology
summary: >-
  A child or young adult has a painless, smooth, round swelling in the midline of the upper neck near the hyoid bone,
  often noticed or enlarging after a cold. It is soft and cystic and moves upward with swallowing and when the tongue is
  stuck out. Thyroid function is normal. Ultrasound shows a midline cyst and a normally placed thyroid.
per_100k: 3
age: {newborn: 0.1, infant: 0.3, child: 1, teen: 0.6, young: 0.3, middle: 0.1, old: 0.04}
female_share: 0.48
course: [weeks, months]
findings:
  midline_neck_mass: 0.94
  moves_with_tongue: 0.82
  moves_with_swallowing: 0.8
  cystic_neck_mass: 0.7
  recent_viral_illness: 0.35
  soft_mobile_lump: 0.35
  dysphagia: 0.1
  globus: 0.08
  skin_erythema: 0.12
  fever: 0.08
  lateral_neck_mass: 0.02
  raised_tsh: 0.03
  weight_loss: 0.005
  cervical_lymphadenopathy: 0.05
settled_by: [Neck ultrasound, Thyroid function]
treatments: [surgery]
