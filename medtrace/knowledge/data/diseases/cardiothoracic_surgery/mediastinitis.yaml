# Model-written; not reviewed by a clinician.
name: Acute mediastinitis
synonyms: [Mediastinitis, Descending necrotizing mediastinitis, Deep sternal wound infection,
  Postoperative mediastinitis]
icd10cm: J98.51
urgency: emergency
department: cardiothoracic_surgery
summary: >-
  Within two weeks of sternotomy, or after esophageal perforation or a deep neck or dental infection, a patient has high
  fever, tachycardia and severe retrosternal pain and looks septic. The sternal wound is red, unstable and drains cloudy
  fluid, or the neck is swollen with crepitus. There is leukocytosis. Imaging shows a widened mediastinum with fluid
  collections and gas.
per_100k: 1.5
age: {newborn: 0.02, infant: 0.02, child: 0.03, teen: 0.05, young: 0.25, middle: 0.8, old: 1}
female_share: 0.32
course: [days]
findings:
  fever: 0.9
  chest_pain: 0.8
  central_chest_pain: 0.5
  tachycardia: 0.82
  cardiac_surgery: 0.6
  recent_surgery: 0.6
  sternal_wound_infection: 0.55
  purulent_skin_drainage: 0.4
  mediastinal_collection: 0.85
  widened_mediastinum: 0.6
  mediastinal_air: 0.4
  leucocytosis: 0.9
  raised_crp: 0.95
  dyspnoea: 0.5
  dysphagia: 0.22
  neck_pain: 0.2
  subcutaneous_emphysema: 0.2
  toxic_appearance: 0.5
  hypotension: 0.28
  positive_blood_culture: 0.45
  staph_aureus: 0.35
  diabetes: 0.38
  cxr.effusion: 0.4
  recent_endoscopy: 0.1
settled_by: [Contrast chest CT, Blood and wound cultures]
treatments: [surgery, antibiotics]
