# Model-written; not reviewed by a clinician.
name: Septic abortion
synonyms: [Septic miscarriage, Infected abortion, Postabortal sepsis]
icd10cm: O03.87
urgency: emergency
department: obstetrics
summary: >-
  Days after an unsafe or incomplete termination or miscarriage, a young woman has fever, chills, lower abdominal pain
  and foul, purulent, bloody vaginal discharge. She is tachycardic and may be hypotensive. The cervix is open, with
  motion tenderness, and the uterus is soft, enlarged and very tender. There is leukocytosis, beta-hCG is still positive
  and ultrasound shows retained products of conception.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0, teen: 0.3, young: 1, middle: 0.06, old: 0}
female_share: 1
only: {sex: F}
course: [hours, days]
findings:
  fever: 0.93
  chills: 0.5
  lower_abdominal_pain: 0.75
  foul_vaginal_discharge: 0.65
  vaginal_bleeding: 0.75
  uterine_tenderness: 0.68
  uterine_instrumentation: 0.55
  pregnancy: 0.55
  open_cervical_os: 0.55
  retained_products: 0.55
  cervical_motion_tenderness: 0.42
  purulent_cervical_discharge: 0.35
  tachycardia: 0.8
  hypotension: 0.38
  leucocytosis: 0.8
  raised_hcg: 0.38
  enlarged_uterus: 0.3
settled_by: [Pelvic ultrasound, "Blood and cervical cultures, blood count and lactate"]
treatments: [antibiotics, surgery, supportive]
