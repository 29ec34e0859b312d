# Model-written; not reviewed by a clinician.
name: Femoral artery pseudoaneurysm
synonyms: [Femoral pseudoaneurysm, False aneurysm of the femoral artery]
icd10cm: I72.4
urgency: urgent
department: vascular_surgery
summary: >-
  A few days after cardiac catheterization through the groin, often while anticoagulated, a patient has pain and a
  growing swelling at the puncture site. There is a tender pulsatile mass with a systolic bruit and surrounding
  bruising, and distal pulses are preserved. Duplex ultrasound shows a sac connected to the femoral artery by a neck,
  with swirling to-and-fro flow.
per_100k: 4
age: {newborn: 0, infant: 0, child: 0, teen: 0.01, young: 0.1, middle: 0.5, old: 1}
female_share: 0.5
course: [days]
findings:
  arterial_catheterisation: 0.88
  pulsatile_groin_mass: 0.9
  groin_pain: 0.75
  groin_lump: 0.75
  femoral_bruit: 0.65
  bruising: 0.55
  anticoagulant_use: 0.35
  antiplatelet: 0.55
  known_coronary_disease: 0.6
  obesity: 0.35
  hypertension: 0.65
  injection_drug_use: 0.07
  low_haemoglobin: 0.25
  fever: 0.05
  cough_impulse: 0.01
  hypotension: 0.04
settled_by: [Duplex ultrasound]
treatments: [interventional, surgery, observation]
