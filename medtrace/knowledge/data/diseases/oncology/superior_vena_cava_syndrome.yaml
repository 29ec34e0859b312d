# Model-written; not reviewed by a clinician.
name: Superior vena cava syndrome
synonyms: [Superior vena cava obstruction, SVC syndrome, SVC obstruction, Superior vena caval syndrome]
icd10cm: I87.1
urgency: emergency
department: oncology
summary: >-
  A smoker with lung cancer, or a patient with lymphoma or a central venous catheter, has weeks of swelling of the face,
  neck and arms with head fullness, headache, cough and dyspnea, worse on bending or lying down. The face is plethoric,
  with distended neck veins and dilated collateral veins over the chest, and no leg edema. CT shows a mediastinal mass
  compressing the vena cava.
per_100k: 4
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.06, young: 0.2, middle: 0.8, old: 1}
female_share: 0.4
course: [days, weeks]
findings:
  facial_swelling: 0.88
  arm_swelling: 0.55
  chest_wall_veins: 0.65
  raised_jugular_venous_pressure: 0.75
  plethora: 0.4
  dyspnoea: 0.65
  cough: 0.5
  headache: 0.3
  worse_lying_down: 0.35
  hoarseness: 0.17
  dysphagia: 0.12
  dizziness: 0.15
  cyanosis: 0.15
  stridor: 0.05
  caval_compression: 0.92
  mediastinal_mass: 0.6
  widened_mediastinum: 0.55
  central_lung_mass: 0.4
  smoking: 0.65
  cancer: 0.45
  weight_loss: 0.4
  vascular_catheter: 0.18
  peripheral_oedema: 0.04
  urticaria: 0.005
settled_by: [Contrast chest CT, Biopsy of the mass]
treatments: [interventional, radiotherapy, chemotherapy]
