# Model-written; not reviewed by a clinician.
name: Cytomegalovirus retinitis
synonyms: [CMV retinitis, Cytomegaloviral retinitis]
icd10cm: B25.8
urgency: emergency
department: ophthalmology
is_a: cytomegalovirus_infection
summary: >-
  A patient with AIDS and a CD4 count under 50, or a transplant recipient, has painless floaters, flashes, blind spots
  and blurred vision, beginning in one eye. The eye is white. Fundoscopy shows fluffy or granular yellow-white retinal
  lesions with hemorrhages spreading along the vessels and little vitreous inflammation. Retinal detachment may follow.
per_100k: 0.4
age: {newborn: 0.02, infant: 0.02, child: 0.03, teen: 0.06, young: 1, middle: 0.9, old: 0.2}
female_share: 0.28
course: [days, weeks]
findings:
  hiv_infection: 0.82
  immunosuppression: 0.95
  low_cd4_count: 0.75
  floaters: 0.6
  blurred_vision: 0.65
  vision_loss: 0.62
  haemorrhagic_retinitis: 0.58
  retinal_haemorrhages: 0.68
  chorioretinitis: 0.65
  cotton_wool_spots: 0.25
  photopsia: 0.25
  visual_field_defect: 0.25
  painless_vision_loss: 0.3
  cmv_test: 0.25
  detached_retina: 0.1
  eye_pain: 0.03
settled_by: [Dilated fundoscopy, CD4 count, CMV PCR of ocular fluid]
treatments: [medication]
