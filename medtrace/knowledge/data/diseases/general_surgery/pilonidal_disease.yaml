# Model-written; not reviewed by a clinician.
name: Pilonidal disease
synonyms: [Pilonidal cyst, Pilonidal sinus, Pilonidal abscess]
icd10cm: L05.91
urgency: routine
department: general_surgery
summary: >-
  A hairy, overweight young man who sits for long periods has a painful swelling at the top of the buttock cleft over
  the coccyx, with intermittent purulent or bloody drainage. There are midline pits containing hair and a tender,
  fluctuant mass well above the anus. Bowel movements and rectal examination are normal.
per_100k: 26
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.7, young: 1, middle: 0.15, old: 0.02}
female_share: 0.25
course: [days, weeks]
findings:
  natal_cleft_lesion: 0.95
  fluctuant_swelling: 0.55
  purulent_skin_drainage: 0.55
  sinus_tracts: 0.4
  skin_erythema: 0.48
  buttock_pain: 0.4
  low_back_pain: 0.18
  obesity: 0.4
  desk_work: 0.2
  fever: 0.15
  rectal_bleeding: 0.01
settled_by: [Clinical diagnosis]
treatments: [surgery]
