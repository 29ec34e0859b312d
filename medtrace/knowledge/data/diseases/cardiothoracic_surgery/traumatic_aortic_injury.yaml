# Model-written; not reviewed by a clinician.
name: Traumatic aortic injury
synonyms: [Traumatic aortic rupture, Blunt aortic injury, Aortic transection, Blunt thoracic aortic injury]
icd10cm: S25.00XA
urgency: emergency
department: cardiothoracic_surgery
summary: >-
  After a high-speed collision or a fall from height, a patient has chest and interscapular pain with chest wall
  bruising, tachycardia and either hypotension or high arm pressure with weak femoral pulses. Chest x-ray shows a
  widened mediastinum, obscured aortic knob, apical cap, left hemothorax and rightward tracheal deviation. CT
  angiography shows a contained tear at the aortic isthmus.
per_100k: 1.5
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.4, young: 1, middle: 0.7, old: 0.5}
female_share: 0.27
course: [hours]
findings:
  trauma: 0.99
  deceleration_injury: 0.85
  chest_trauma: 0.75
  chest_pain: 0.7
  back_pain: 0.35
  widened_mediastinum: 0.85
  abnormal_aortic_contour: 0.8
  intimal_flap: 0.45
  hypotension: 0.45
  tachycardia: 0.78
  dyspnoea: 0.45
  chest_wall_bruising: 0.5
  rib_fracture_seen: 0.55
  sternal_fracture: 0.15
  cxr.effusion: 0.4
  tracheal_deviation: 0.25
  unequal_pulses: 0.25
  weak_femoral_pulses: 0.18
  hoarseness: 0.07
  reduced_consciousness: 0.35
settled_by: [CT angiography of the chest]
treatments: [interventional, surgery, medication]
