# Model-written; not reviewed by a clinician.
name: Wound dehiscence
synonyms: [Surgical wound dehiscence, Fascial dehiscence, Burst abdomen, Dehisced, Dehiscence]
icd10cm: T81.31XA
urgency: urgent
department: general_surgery
summary: >-
  About a week after surgery, often in an obese or diabetic patient or after coughing, the incision gives way. Its edges
  separate and serosanguineous fluid soaks the dressing.
per_100k: 25
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.5
course: [hours, days]
findings:
  recent_surgery: 0.97
  wound_drainage: 0.7
  skin_break: 0.45
  poor_wound_healing: 0.5
  abdominal_surgery: 0.5
  obesity: 0.4
  diabetes: 0.3
  popping_sensation: 0.15
  fever: 0.12
settled_by: [Examination of the wound]
treatments: [surgery, supportive]
