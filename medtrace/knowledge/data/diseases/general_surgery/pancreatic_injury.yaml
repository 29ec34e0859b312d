# Model-written; not reviewed by a clinician.
name: Pancreatic injury
synonyms: [Pancreatic trauma, Traumatic pancreatic duct injury]
icd10cm: S36.209A
urgency: emergency
department: general_surgery
summary: >-
  Hours to days after a handlebar or steering wheel crushes the upper abdomen, a patient has persistent, worsening
  epigastric pain radiating to the back with vomiting and low fever. There is epigastric bruising and tenderness.
  Amylase and lipase rise. An early scan may be normal; later CT shows a laceration across the pancreatic neck with
  surrounding fluid.
per_100k: 0.4
age: {newborn: 0, infant: 0.02, child: 0.7, teen: 0.9, young: 1, middle: 0.4, old: 0.15}
female_share: 0.28
course: [hours, days]
findings:
  abdominal_trauma: 0.88
  trauma: 0.98
  epigastric_pain: 0.88
  radiation_to_back: 0.42
  vomiting: 0.62
  epigastric_tenderness: 0.8
  abdominal_wall_bruising: 0.42
  fever: 0.25
  tachycardia: 0.52
  raised_lipase: 0.82
  leucocytosis: 0.55
  pancreatic_laceration: 0.72
  peripancreatic_inflammation: 0.58
settled_by: [Abdominal CT, MRCP]
treatments: [surgery, interventional, supportive]
