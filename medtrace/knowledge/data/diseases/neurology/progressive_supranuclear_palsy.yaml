# Model-written; not reviewed by a clinician.
name: Progressive supranuclear palsy
synonyms: [Steele-Richardson-Olszewski syndrome, PSP, Richardson syndrome]
icd10cm: G23.1
urgency: routine
department: neurology
summary: >-
  A person over 60 has early, repeated backward falls, an erect stiff posture with axial rigidity, symmetric slowness,
  slurred speech and difficulty swallowing. Voluntary vertical gaze, especially downward, is limited but improves with
  passive head movement, and the face has a startled stare. Apathy and executive decline follow. Levodopa helps little.
  MRI shows midbrain atrophy with a hummingbird sign.
per_100k: 1.2
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0, middle: 0.25, old: 1}
female_share: 0.46
course: [months, years]
findings:
  vertical_gaze_palsy: 0.88
  recurrent_falls: 0.85
  backward_falls: 0.55
  postural_instability: 0.55
  bradykinesia: 0.65
  muscle_rigidity: 0.5
  dysarthria: 0.5
  dysphagia: 0.4
  cognitive_decline: 0.45
  personality_change: 0.25
  masked_face: 0.35
  poor_levodopa_response: 0.3
  midbrain_atrophy: 0.35
  pseudobulbar_affect: 0.15
  gait_disturbance: 0.65
  resting_tremor: 0.05
settled_by: [Clinical diagnosis, Brain MRI]
treatments: [supportive, physiotherapy]
