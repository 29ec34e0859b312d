# Model-written; not reviewed by a clinician.
name: Postoperative haemorrhage
synonyms: [Postoperative haematoma, Wound haematoma, Post-tonsillectomy haemorrhage, Postoperative neck haematoma,
  Post-thyroidectomy neck haematoma]
icd10cm: L76.22
urgency: urgent
department: general_surgery
implies: bleeding_anywhere
summary: >-
  Hours to days after an operation, the site bleeds through its dressings or becomes tense, swollen and bruised, often
  on an anticoagulant. The pulse rises and the hemoglobin falls. Bleeding in the neck or throat threatens the airway.
per_100k: 40
age: {newborn: 1, infant: 1, child: 1, teen: 1, young: 1, middle: 1, old: 1}
female_share: 0.5
course: [hours, days]
findings:
  recent_surgery: 0.97
  bleeding_anywhere: 0.7
  haematoma_anywhere: 0.5
  localised_swelling: 0.5
  bruising: 0.4
  anticoagulant_use: 0.25
  tachycardia: 0.35
  low_haemoglobin: 0.4
  hypotension: 0.15
  fever: 0.04
settled_by: [Examination of the wound, Blood count and coagulation tests, CT]
treatments: [surgery, supportive]
