# Model-written; not reviewed by a clinician.
name: Endometriosis
synonyms: [Pelvic endometriosis, Ovarian endometrioma, Endometrioma, Chocolate cyst of the ovary]
icd10cm: N80.9
urgency: routine
department: gynaecology
summary: >-
  A nulliparous woman in her twenties or thirties has worsening pelvic pain that starts before each period, deep pain
  with intercourse, painful defecation and infertility. The uterus is normal in size but retroverted and fixed, with
  tender nodules on the uterosacral ligaments or in the posterior fornix, and sometimes an adnexal mass. Ultrasound may
  show a ground-glass ovarian cyst. Laparoscopy shows powder-burn implants and adhesions.
per_100k: 100
age: {newborn: 0, infant: 0, child: 0, teen: 0.3, young: 1, middle: 0.25, old: 0.003}
female_share: 1
only: {sex: F}
course: [months, years]
findings:
  dysmenorrhoea: 0.82
  pelvic_pain: 0.68
  dyspareunia: 0.65
  infertility: 0.42
  painful_defecation: 0.35
  uterosacral_nodularity: 0.48
  cyclical_pelvic_pain: 0.3
  endometrioma: 0.3
  adnexal_mass: 0.22
  adnexal_tenderness: 0.25
  nulliparity: 0.38
  lower_abdominal_pain: 0.38
  premenstrual_timing: 0.2
  heavy_periods: 0.18
  back_pain: 0.15
  dysuria: 0.1
  raised_ca125: 0.12
  fever: 0.01
  enlarged_uterus: 0.03
  low_back_pain: 0.15
settled_by: [Laparoscopy with biopsy, Transvaginal ultrasound]
treatments: [medication, surgery]
