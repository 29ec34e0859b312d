# Model-written; not reviewed by a clinician.
name: Incarcerated or strangulated hernia
synonyms: [Strangulated hernia, Incarcerated hernia, Incarcerated inguinal hernia, Strangulated inguinal hernia,
  Obstructed hernia, Strangulated femoral hernia]
icd10cm: K46.0
urgency: emergency
department: general_surgery
summary: >-
  A previously reducible groin or umbilical bulge suddenly becomes painful, firm and impossible to push back, followed
  by crampy abdominal pain, vomiting, distension and obstipation. The lump is very tender with red or dusky overlying
  skin and no cough impulse. Fever, tachycardia, leukocytosis and raised lactate indicate ischemia. Imaging shows a
  trapped loop with dilated proximal bowel.
per_100k: 12
age: {newborn: 0.3, infant: 0.5, child: 0.08, teen: 0.05, young: 0.2, middle: 0.5, old: 1}
female_share: 0.35
course: [hours, days]
findings:
  irreducible_lump: 0.9
  groin_lump: 0.75
  groin_pain: 0.65
  umbilical_bulge: 0.14
  scrotal_swelling: 0.22
  abdominal_pain: 0.7
  vomiting: 0.7
  nausea: 0.65
  abdominal_distension: 0.5
  obstipation: 0.42
  skin_erythema: 0.38
  fever: 0.35
  tachycardia: 0.58
  leucocytosis: 0.6
  raised_lactate: 0.28
  dilated_small_bowel: 0.48
  dx.inguinal_hernia: 0.3
  reducible_lump: 0.05
settled_by: [Clinical diagnosis, Abdominal CT]
treatments: [surgery]
