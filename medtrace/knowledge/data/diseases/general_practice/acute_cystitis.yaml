# Model-written; not reviewed by a clinician.
name: Acute cystitis
synonyms: [Cystitis, Lower urinary tract infection, Bladder infection, Uncomplicated cystitis, Acute bacterial cystitis,
  Uncomplicated urinary tract infection, Honeymoon cystitis]
icd10cm: N30.00
urgency: routine
department: general_practice
is_a: urinary_tract_infection
summary: >-
  A sexually active young woman has one to three days of burning on urination, frequency, urgency and suprapubic pain,
  sometimes with cloudy or bloody urine. She has no fever, flank pain or vaginal discharge. There is mild suprapubic
  tenderness without costovertebral angle tenderness. Dipstick is positive for leukocyte esterase and nitrites,
  microscopy shows white cells without casts, and culture grows Escherichia coli or Staphylococcus saprophyticus.
per_100k: 1500
age: {newborn: 0, infant: 0.03, child: 0.15, teen: 0.4, young: 1, middle: 0.65, old: 0.7}
female_share: 0.92
course: [days]
findings:
  dysuria: 0.92
  urinary_frequency: 0.85
  urinary_urgency: 0.7
  suprapubic_pain: 0.55
  suprapubic_tenderness: 0.48
  lower_abdominal_pain: 0.45
  cloudy_urine: 0.3
  haematuria: 0.35
  sexually_active: 0.55
  recurrent_uti: 0.25
  spermicide_use: 0.07
  pyuria: 0.92
  leucocyte_esterase: 0.88
  urine_nitrites: 0.6
  positive_urine_culture: 0.88
  e_coli: 0.72
  fever: 0.04
  cva_tenderness: 0.02
  flank_pain: 0.04
  vaginal_discharge: 0.03
  white_cell_casts: 0.005
settled_by: [Urinalysis, Urine culture]
treatments: [antibiotics]
