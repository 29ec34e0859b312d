# Model-written; not reviewed by a clinician.
name: Postoperative seroma
synonyms: [Seroma, Wound seroma]
icd10cm: L76.34
urgency: routine
department: general_surgery
implies: recent_surgery
summary: >-
  One to three weeks after breast, hernia or other surgery, a soft, fluctuant swelling appears under the incision and
  may leak clear straw-colored fluid. There is no fever, warmth or spreading redness.
per_100k: 40
age: {newborn: 0, infant: 0.01, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.8}
female_share: 0.65
course: [days, weeks]
findings:
  recent_surgery: 0.97
  localised_swelling: 0.85
  fluctuant_swelling: 0.55
  fluid_collection: 0.6
  wound_drainage: 0.3
  node_dissection: 0.2
  obesity: 0.35
  fever: 0.03
  purulent_skin_drainage: 0.02
settled_by: [Ultrasound, Aspiration]
treatments: [observation, interventional]
