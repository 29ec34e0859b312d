# Model-written; not reviewed by a clinician.
name: Anal fistula
synonyms: [Fistula in ano, Anorectal fistula]
icd10cm: K60.30
urgency: routine
department: general_surgery
summary: >-
  An adult with a previous perianal abscess or Crohn disease has persistent or recurrent foul, purulent or bloody
  drainage that stains the underwear, with itching and intermittent pain that eases when it drains. A small external
  opening with granulation tissue lies near the anus, and a cord-like tract can be felt. MRI outlines the tract.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.15, young: 1, middle: 0.8, old: 0.3}
female_share: 0.3
course: [weeks, months]
findings:
  perianal_discharge: 0.88
  perianal_fistula: 0.88
  anal_pain: 0.58
  anal_itching: 0.32
  painful_defecation: 0.3
  perianal_swelling: 0.35
  purulent_skin_drainage: 0.5
  sinus_tracts: 0.35
  dx.perianal_abscess: 0.45
  dx.crohn_disease: 0.2
  fever: 0.08
settled_by: [Examination under anesthesia, Pelvic MRI]
treatments: [surgery]
