# Model-written; not reviewed by a clinician.
name: Faecal impaction
synonyms: [Fecal impaction, Stool impaction, Coprostasis]
icd10cm: K56.41
urgency: urgent
department: general_practice
summary: >-
  An immobile elderly patient, often in a nursing home and taking opioids or anticholinergic drugs, has had no proper
  bowel movement for days, with lower abdominal discomfort, distension, poor appetite and leakage of liquid stool.
  Confusion or urinary retention may occur. Rectal examination finds a large mass of hard stool, and radiograph shows a
  stool-filled rectum and colon.
per_100k: 20
age: {newborn: 0, infant: 0.02, child: 0.15, teen: 0.04, young: 0.04, middle: 0.15, old: 1}
female_share: 0.58
course: [days, weeks]
findings:
  constipation: 0.92
  faecal_loading: 0.95
  abdominal_pain: 0.6
  abdominal_distension: 0.55
  faecal_incontinence: 0.4
  obstipation: 0.35
  appetite_loss: 0.35
  nausea: 0.3
  anal_pain: 0.2
  immobility: 0.4
  care_home_resident: 0.35
  dementia: 0.3
  opioid: 0.35
  anticholinergic_drug: 0.15
  urinary_retention: 0.14
  confusion: 0.15
  fever: 0.03
  empty_rectum: 0.02
settled_by: [Digital rectal examination, Abdominal radiograph]
treatments: [supportive, medication]
