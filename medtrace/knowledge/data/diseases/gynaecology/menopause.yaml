# Model-written; not reviewed by a clinician.
name: Menopause
synonyms: [Perimenopause, Menopausal transition, Climacteric, Menopausal syndrome, Natural menopause, Surgical
  menopause, Postsurgical menopause]
icd10cm: N95.1
urgency: routine
department: gynaecology
summary: >-
  A woman around 50 has had increasingly irregular periods that have now stopped. She has sudden waves of heat and
  flushing over the face and chest lasting a few minutes, night sweats, broken sleep, irritability and mood swings.
  Vaginal dryness makes intercourse uncomfortable. Examination shows mild vaginal atrophy. The pregnancy test is
  negative, TSH is normal, FSH is high and estradiol low.
per_100k: 600
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.005, middle: 1, old: 0.02}
female_share: 1
only: {sex: F}
course: [months, years]
findings:
  hot_flushes: 0.85
  night_sweats: 0.52
  irregular_periods: 0.52
  amenorrhoea: 0.52
  insomnia: 0.52
  vaginal_dryness: 0.42
  dyspareunia: 0.3
  irritability: 0.32
  mood_swings: 0.3
  raised_fsh: 0.42
  low_oestradiol: 0.25
  sweating: 0.42
  flushing: 0.28
  vaginal_atrophy: 0.22
  fatigue: 0.3
  low_libido: 0.18
  palpitations: 0.15
  weight_loss: 0.02
  fever: 0.01
settled_by: [Clinical diagnosis, "FSH, TSH and pregnancy test if in doubt"]
treatments: [medication, lifestyle]
