# Model-written; not reviewed by a clinician.
name: Lacunar stroke
synonyms: [Lacunar infarct, Lacunar infarction, Pure motor stroke, Pure motor hemiparesis, Pure sensory stroke,
  Small vessel stroke, Internal capsule stroke, Thalamic stroke, Lacunar syndrome]
icd10cm: I63.81
urgency: emergency
department: neurology
is_a: ischaemic_stroke
implies: lacunar_infarct
summary: >-
  An older adult with long-standing hypertension and diabetes has sudden or stuttering weakness of the face, arm and leg
  equally on one side, or numbness alone, or slurred speech with a clumsy hand. The patient is alert, with normal
  language, attention and visual fields. Early CT is normal; MRI shows a small deep infarct in the internal capsule,
  thalamus or pons.
per_100k: 35
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.02, middle: 0.4, old: 1}
female_share: 0.45
course: [hours, days]
findings:
  hemiparesis: 0.72
  facial_weakness: 0.5
  arm_weakness: 0.45
  leg_weakness: 0.45
  hemisensory_loss: 0.3
  dysarthria: 0.4
  sudden_onset: 0.6
  hypertension: 0.88
  diabetes: 0.45
  smoking: 0.4
  hyperlipidaemia: 0.45
  raised_blood_pressure: 0.7
  lacunar_infarct: 0.55
  babinski_sign: 0.3
  white_matter_lesions: 0.25
  aphasia: 0.01
  neglect: 0.005
  homonymous_hemianopia: 0.005
  reduced_consciousness: 0.01
settled_by: [Diffusion-weighted MRI, Non-contrast head CT]
treatments: [medication, physiotherapy]
