# Model-written; not reviewed by a clinician.
name: Vulvovaginal candidiasis
synonyms: [Vaginal candidiasis, Candida vaginitis, Vaginal yeast infection, Candidal vulvovaginitis, Vaginal thrush,
  Candida vulvovaginitis, Yeast infection, Yeast vaginitis]
icd10cm: B37.31
urgency: routine
department: gynaecology
implies: known_vaginitis
is_a: vaginitis
summary: >-
  A woman who recently took antibiotics, is pregnant or has diabetes has intense vulvar itching and burning, with
  external dysuria and pain during intercourse. The vulva and vagina are red and swollen, with thick, white, odorless,
  clumpy discharge like cottage cheese adhering to the walls. Vaginal pH is normal at 4 to 4.5. A potassium hydroxide
  preparation shows budding yeast and pseudohyphae.
per_100k: 800
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.4, young: 1, middle: 0.5, old: 0.12}
female_share: 1
only: {sex: F}
course: [days, weeks]
findings:
  vulvar_itching: 0.9
  vaginal_discharge: 0.85
  curdy_discharge: 0.75
  vulvar_erythema: 0.68
  candida_seen: 0.58
  dysuria: 0.3
  dyspareunia: 0.3
  antibiotic: 0.32
  diabetes: 0.22
  pregnancy: 0.12
  excoriations: 0.15
  satellite_lesions: 0.1
  high_vaginal_ph: 0.04
  fishy_discharge: 0.02
  fever: 0.01
settled_by: [Wet mount with potassium hydroxide and vaginal pH]
treatments: [medication]
