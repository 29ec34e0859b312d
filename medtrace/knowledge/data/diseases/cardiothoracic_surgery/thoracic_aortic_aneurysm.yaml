# Model-written; not reviewed by a clinician.
name: Thoracic aortic aneurysm
synonyms: [Ascending aortic aneurysm, Aortic root aneurysm, Aortic arch aneurysm, Aneurysm of the thoracic aorta]
icd10cm: I71.20
urgency: urgent
department: cardiothoracic_surgery
summary: >-
  An older hypertensive smoker, or a patient with Marfan syndrome, a bicuspid valve or late syphilis, has no symptoms or
  a deep chest or upper back ache, hoarseness, cough or difficulty swallowing. An early diastolic murmur may be heard.
  Chest x-ray shows a widened mediastinum with an enlarged aortic knob and displaced trachea. CT shows a dilated
  thoracic aorta without an intimal flap.
per_100k: 9
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.08, middle: 0.4, old: 1}
female_share: 0.38
course: [months]
findings:
  dilated_thoracic_aorta: 0.96
  widened_mediastinum: 0.6
  hypertension: 0.7
  smoking: 0.55
  chest_pain: 0.3
  back_pain: 0.22
  hoarseness: 0.14
  dysphagia: 0.1
  cough: 0.14
  dyspnoea: 0.22
  early_diastolic_murmur: 0.25
  known_aortic_regurgitation: 0.3
  bicuspid_aortic_valve: 0.15
  marfanoid_habitus: 0.1
  syphilis_serology: 0.03
  tracheal_deviation: 0.1
  intimal_flap: 0.01
  tearing_pain: 0.01
settled_by: [CT angiography, Echocardiography]
treatments: [medication, surgery, interventional, observation]
