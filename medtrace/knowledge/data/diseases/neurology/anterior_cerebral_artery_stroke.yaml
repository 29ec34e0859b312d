# Model-written; not reviewed by a clinician.
name: Anterior cerebral artery stroke
synonyms: [Anterior cerebral artery infarction, ACA stroke, Anterior cerebral artery occlusion, ACA infarction, ACA
  territory infarction]
icd10cm: I63.529
urgency: emergency
department: neurology
is_a: ischaemic_stroke
summary: >-
  An older adult with vascular risk factors has sudden weakness and numbness of one leg and foot, with the arm and face
  largely spared. Urinary incontinence, apathy, slowed responses, reduced speech and a grasp reflex are common. The weak
  leg has brisk reflexes and an extensor plantar response. MRI shows infarction of the medial frontal and parietal lobes
  on the opposite side.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.003, young: 0.03, middle: 0.3, old: 1}
female_share: 0.48
course: [hours]
findings:
  sudden_onset: 0.7
  leg_weakness: 0.92
  numbness: 0.5
  urinary_incontinence: 0.4
  avolition: 0.3
  frontal_release: 0.25
  babinski_sign: 0.45
  hyperreflexia: 0.35
  gait_disturbance: 0.45
  hemiparesis: 0.35
  hypertension: 0.72
  diabetes: 0.3
  hyperlipidaemia: 0.4
  ecg.atrial_fibrillation: 0.25
  brain_infarct: 0.55
  facial_weakness: 0.08
  back_pain: 0.02
settled_by: [Diffusion-weighted MRI, CT angiography]
treatments: [medication, interventional, physiotherapy]
