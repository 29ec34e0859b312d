# Model-written; not reviewed by a clinician.
name: Primary ovarian insufficiency
synonyms: [Premature ovarian failure, Premature ovarian insufficiency, Premature menopause, Primary ovarian failure]
icd10cm: E28.39
urgency: routine
department: gynaecology
summary: >-
  A woman younger than 40 has periods that became infrequent and then stopped, with infertility, hot flashes, night
  sweats and vaginal dryness. She may have autoimmune thyroid or adrenal disease, past chemotherapy or pelvic radiation,
  or a family history of fragile X. The pregnancy test is negative and prolactin is normal. FSH and LH are high with low
  estradiol, and the ovaries are small with few follicles.
per_100k: 12
age: {newborn: 0, infant: 0, child: 0, teen: 0.15, young: 1, middle: 0.06, old: 0}
female_share: 1
only: {sex: F}
course: [months, years]
findings:
  amenorrhoea: 0.85
  raised_fsh: 0.88
  low_oestradiol: 0.68
  raised_lh: 0.52
  hot_flushes: 0.62
  infertility: 0.45
  vaginal_dryness: 0.42
  irregular_periods: 0.42
  dyspareunia: 0.28
  night_sweats: 0.28
  vaginal_atrophy: 0.25
  known_autoimmune_disease: 0.2
  chemotherapy: 0.16
  insomnia: 0.2
  low_bone_density: 0.12
  hirsutism: 0.02
  galactorrhoea: 0.01
  low_fsh: 0.01
settled_by: ["FSH and estradiol, repeated", "Pregnancy test, karyotype and FMR1 testing"]
treatments: [medication]
