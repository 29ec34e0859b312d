# Model-written; not reviewed by a clinician.
name: Catheter-associated urinary tract infection
synonyms: [CAUTI, Catheter-related urinary tract infection]
icd10cm: T83.511A
urgency: urgent
department: general_practice
is_a: urinary_tract_infection
summary: >-
  A hospitalized, postoperative or nursing home patient with an indwelling urinary catheter for more than two days
  develops fever, chills, new confusion or suprapubic and flank discomfort. The urine in the bag is cloudy and
  foul-smelling. There is leukocytosis and pyuria, and a culture taken through a fresh catheter grows Escherichia coli,
  Proteus, Klebsiella, Pseudomonas or Enterococcus.
per_100k: 60
age: {newborn: 0.01, infant: 0.02, child: 0.02, teen: 0.02, young: 0.08, middle: 0.25, old: 1}
female_share: 0.45
course: [days]
findings:
  urinary_catheter: 0.97
  fever: 0.8
  chills: 0.3
  confusion: 0.35
  cloudy_urine: 0.55
  suprapubic_tenderness: 0.38
  cva_tenderness: 0.2
  haematuria: 0.25
  pyuria: 0.95
  leucocyte_esterase: 0.88
  urine_nitrites: 0.5
  positive_urine_culture: 0.96
  gram_negative_rods: 0.65
  enterococcus: 0.13
  leucocytosis: 0.62
  recent_surgery: 0.3
  care_home_resident: 0.28
  tachycardia: 0.45
settled_by: [Urine culture from a new catheter]
treatments: [antibiotics, interventional]
