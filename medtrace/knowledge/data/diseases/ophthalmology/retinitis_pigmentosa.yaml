# Model-written; not reviewed by a clinician.
name: Retinitis pigmentosa
synonyms: [Rod-cone dystrophy, Pigmentary retinal dystrophy]
icd10cm: H35.52
urgency: routine
department: ophthalmology
summary: >-
  A teenager or young adult has years of worsening night blindness and loss of peripheral vision in both eyes, bumping
  into things and progressing to tunnel vision. Relatives are often affected, and some are deaf. Fundoscopy shows black
  bone-spicule pigment in the mid-periphery, narrowed vessels and a waxy pale disc. The electroretinogram is reduced.
per_100k: 1
age: {newborn: 0, infant: 0.02, child: 0.4, teen: 1, young: 0.9, middle: 0.3, old: 0.05}
female_share: 0.45
course: [years]
findings:
  night_blindness: 0.9
  peripheral_vision_loss: 0.82
  bone_spicule_pigment: 0.82
  gradual_vision_loss: 0.6
  optic_atrophy: 0.38
  family_vision_loss: 0.38
  family_similar_illness: 0.25
  hearing_loss: 0.13
  lens_opacity: 0.15
  photopsia: 0.12
  eye_pain: 0.01
  raised_iop: 0.01
  glare: 0.35
  photophobia: 0.25
settled_by: [Dilated fundoscopy, Electroretinogram, Gene panel]
treatments: [supportive, gene_therapy]
