# Model-written; not reviewed by a clinician.
name: Functional constipation
synonyms: [Chronic idiopathic constipation, Retentive encopresis, Slow transit constipation, Constipation]
icd10cm: K59.04
urgency: routine
by_exclusion: true
department: general_practice
summary: >-
  A child around toilet training or school entry, or an adult with little fiber, fluid or exercise, passes infrequent
  hard, painful stools with straining and crampy discomfort. Children withhold stool and soil their underwear. Growth
  and weight are normal. Stool is palpable in the left lower abdomen and fills the rectum, with normal anal tone and
  reflexes.
per_100k: 400
age: {newborn: 0.02, infant: 0.4, child: 1, teen: 0.4, young: 0.4, middle: 0.5, old: 0.9}
female_share: 0.62
course: [weeks, months, years]
findings:
  constipation: 0.99
  abdominal_pain: 0.55
  bloating: 0.35
  painful_defecation: 0.4
  stool_withholding: 0.25
  faecal_incontinence: 0.2
  faecal_loading: 0.55
  low_fibre_diet: 0.4
  low_fluid_intake: 0.18
  excess_cow_milk: 0.1
  blood_on_wiping: 0.12
  pain_relieved_by_defecation: 0.2
  weight_loss: 0.02
  fever: 0.01
  vomiting: 0.05
  delayed_meconium: 0.01
settled_by: [Clinical diagnosis]
treatments: [lifestyle, medication]
