# Model-written; not reviewed by a clinician.
name: Conversion disorder
synonyms: [Functional neurological symptom disorder, Functional neurological disorder, Conversion reaction,
  Psychogenic paralysis, FND]
icd10cm: F44.9
urgency: routine
by_exclusion: true
department: neurology
summary: >-
  Soon after a conflict or emotional shock, a young woman suddenly develops limb paralysis, numbness, blindness, loss of
  voice or an odd gait. The findings fit no anatomic pattern: weakness gives way, Hoover sign is positive, sensory loss
  stops at the midline, and reflexes, tone and pupils are normal. She may appear strangely unconcerned. Brain and spine
  imaging are normal, and the symptoms are not deliberately produced.
per_100k: 25
age: {newborn: 0, infant: 0, child: 0.15, teen: 0.9, young: 1, middle: 0.5, old: 0.1}
female_share: 0.75
course: [hours, days, weeks]
findings:
  emotional_stress: 0.7
  life_stressor: 0.35
  inconsistent_examination: 0.55
  muscle_weakness: 0.6
  leg_weakness: 0.38
  arm_weakness: 0.22
  numbness: 0.38
  sudden_onset: 0.55
  belle_indifference: 0.3
  gait_disturbance: 0.28
  vision_loss: 0.15
  voice_loss: 0.06
  tremor: 0.1
  normal_brain_imaging: 0.5
  psychological_trauma: 0.15
  childhood_adversity: 0.15
  anxiety: 0.25
  babinski_sign: 0.01
  hyperreflexia: 0.02
  areflexia: 0.01
  external_incentive: 0.02
  seizure: 0.18
  dysphagia: 0.08
  globus: 0.1
  dystonia: 0.07
settled_by: [Neurological examination for positive functional signs, MRI to exclude a lesion]
treatments: [psychotherapy, physiotherapy]
