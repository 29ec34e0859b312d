# Model-written; not reviewed by a clinician.
name: Genital herpes
synonyms: [Herpes genitalis, Genital herpes simplex, HSV-2 infection, Herpes simplex virus type 2 infection,
  Genital HSV infection]
icd10cm: A60.00
urgency: routine
department: general_practice
summary: >-
  About a week after sex with a new partner, a young adult has tingling and burning followed by clusters of small
  vesicles on a red base on the vulva or penis that break into multiple painful shallow ulcers. A first episode brings
  dysuria, fever, headache, myalgia and tender inguinal nodes on both sides. Milder episodes recur. HSV PCR is positive;
  Tzanck smear shows multinucleated giant cells.
per_100k: 90
age: {newborn: 0, infant: 0, child: 0.003, teen: 0.35, young: 1, middle: 0.35, old: 0.06}
female_share: 0.6
course: [days]
findings:
  painful_genital_ulcer: 0.75
  genital_ulcer: 0.82
  genital_vesicles: 0.62
  vesicles: 0.72
  grouped_vesicles: 0.45
  dysuria: 0.48
  inguinal_lymphadenopathy: 0.58
  tender_lymphadenopathy: 0.5
  fever: 0.38
  myalgia: 0.28
  headache: 0.25
  itching: 0.35
  paraesthesia: 0.2
  unprotected_sex: 0.58
  multiple_partners: 0.5
  episodic_symptoms: 0.25
  hsv_test: 0.92
  tzanck_giant_cells: 0.55
  painless_genital_ulcer: 0.02
settled_by: [HSV PCR of a lesion]
treatments: [medication]
