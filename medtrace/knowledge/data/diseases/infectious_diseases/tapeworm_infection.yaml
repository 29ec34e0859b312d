# Model-written; not reviewed by a clinician.
name: Intestinal tapeworm infection
synonyms: [Taeniasis, Diphyllobothriasis, Taenia saginata infection, Diphyllobothrium latum infection,
  Fish tapeworm infection]
icd10cm: B71.9
urgency: routine
department: infectious_diseases
summary: >-
  An adult who eats raw or undercooked beef, pork or freshwater fish notices flat white segments in the stool, with mild
  abdominal discomfort, nausea and slight weight loss. The fish tapeworm causes fatigue, tingling and macrocytic anemia
  from low vitamin B12. Mild eosinophilia may occur. Stool microscopy shows eggs and proglottids.
per_100k: 0.6
age: {newborn: 0, infant: 0.005, child: 0.03, teen: 0.15, young: 0.8, middle: 1, old: 0.9}
female_share: 0.5
course: [weeks, months]
findings:
  proglottids: 0.72
  worms_passed: 0.35
  abdominal_pain: 0.5
  nausea: 0.32
  diarrhoea: 0.28
  weight_loss: 0.35
  fatigue: 0.38
  undercooked_meat: 0.5
  raw_seafood: 0.35
  foreign_travel: 0.35
  eosinophilia: 0.35
  macrocytosis: 0.25
  low_b12: 0.25
  stool_ova: 0.7
  fever: 0.02
settled_by: [Stool microscopy for eggs and proglottids]
treatments: [medication]
