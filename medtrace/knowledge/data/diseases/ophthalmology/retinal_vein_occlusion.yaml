# Model-written; not reviewed by a clinician.
name: Retinal vein occlusion
synonyms: [Central retinal vein occlusion, Branch retinal vein occlusion, CRVO, Retinal vein thrombosis]
icd10cm: H34.8192
urgency: urgent
department: ophthalmology
summary: >-
  An older adult with hypertension, diabetes, glaucoma or hyperviscosity has painless blurring or loss of vision in one
  eye developing over hours to days, often noticed on waking. Fundoscopy shows dilated, tortuous veins, flame and blot
  hemorrhages in all four quadrants or one sector, cotton wool spots and swelling of the disc and macula. Severe cases
  have an afferent pupillary defect.
per_100k: 20
age: {newborn: 0, infant: 0, child: 0, teen: 0.003, young: 0.05, middle: 0.5, old: 1}
female_share: 0.48
course: [hours, days]
findings:
  vision_loss: 0.88
  painless_vision_loss: 0.68
  sudden_vision_loss: 0.55
  blurred_vision: 0.5
  tortuous_retinal_veins: 0.78
  retinal_haemorrhages: 0.88
  cotton_wool_spots: 0.55
  papilloedema: 0.48
  macular_oedema: 0.38
  rapd: 0.25
  monocular_symptoms: 0.28
  hypertension: 0.7
  diabetes: 0.33
  hyperlipidaemia: 0.38
  dx.open_angle_glaucoma: 0.15
  eye_pain: 0.02
  cherry_red_spot: 0.005
settled_by: [Dilated fundoscopy, Optical coherence tomography, Fluorescein angiography]
treatments: [medication, interventional]
