# Model-written; not reviewed by a clinician.
name: Perianal abscess
synonyms: [Anorectal abscess, Perirectal abscess, Ischiorectal abscess, Anal abscess]
icd10cm: K61.0
urgency: urgent
department: general_surgery
summary: >-
  An adult, sometimes with diabetes or Crohn disease, has a few days of constant, throbbing anal pain that is worse on
  sitting and defecation, with fever and malaise. There is a red, warm, tender, fluctuant swelling beside the anus,
  which may drain pus. The white cell count is raised.
per_100k: 35
age: {newborn: 0.05, infant: 0.2, child: 0.05, teen: 0.2, young: 1, middle: 0.8, old: 0.3}
female_share: 0.3
course: [days]
findings:
  anal_pain: 0.95
  perianal_swelling: 0.88
  fluctuant_swelling: 0.6
  skin_erythema: 0.5
  painful_defecation: 0.45
  fever: 0.5
  chills: 0.18
  perianal_discharge: 0.25
  diabetes: 0.22
  dx.crohn_disease: 0.1
  leucocytosis: 0.58
  rectal_bleeding: 0.06
settled_by: [Clinical diagnosis, Pelvic CT or MRI if deep]
treatments: [surgery, antibiotics]
