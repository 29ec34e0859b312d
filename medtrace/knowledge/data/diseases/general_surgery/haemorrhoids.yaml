# Model-written; not reviewed by a clinician.
name: Haemorrhoids
synonyms: [Hemorrhoids, Internal hemorrhoids, External hemorrhoids, Thrombosed external hemorrhoid, Hemorrhoidal
  disease, Piles, Bleeding haemorrhoids]
icd10cm: K64.9
urgency: routine
department: general_surgery
implies: haemorrhoids_seen
summary: >-
  An adult with constipation, straining, prolonged sitting or pregnancy notices painless bright red blood on the toilet
  paper or coating the stool, with anal itching and a soft lump that prolapses on defecation. Thrombosis causes a
  suddenly painful, bluish perianal nodule. Weight is stable. Anoscopy shows engorged vascular cushions.
per_100k: 350
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.05, young: 0.7, middle: 1, old: 0.7}
female_share: 0.5
course: [days, weeks, months]
findings:
  rectal_bleeding: 0.8
  blood_on_wiping: 0.62
  painless_rectal_bleeding: 0.48
  anal_itching: 0.38
  anal_pain: 0.32
  prolapsing_anal_mass: 0.35
  anal_mass: 0.25
  constipation: 0.58
  low_fibre_diet: 0.22
  pregnancy: 0.1
  obesity: 0.28
  haemorrhoids_seen: 0.85
  weight_loss: 0.01
  fever: 0.01
  abdominal_pain: 0.04
settled_by: [Anoscopy and rectal examination]
treatments: [lifestyle, medication, interventional]
