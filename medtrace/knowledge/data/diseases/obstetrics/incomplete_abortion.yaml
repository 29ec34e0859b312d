# Model-written; not reviewed by a clinician.
name: Incomplete abortion
synonyms: [Incomplete miscarriage, Incomplete spontaneous abortion]
icd10cm: O03.4
urgency: urgent
department: obstetrics
is_a: spontaneous_abortion
summary: >-
  A woman less than 20 weeks pregnant has heavy vaginal bleeding and strong cramps and has passed clots and some tissue,
  but pain and bleeding continue. The cervical os is open, with products of conception in the canal, and the uterus is
  smaller than expected. She may be tachycardic and anemic. Ultrasound shows heterogeneous retained tissue in the
  uterine cavity and no viable fetus.
per_100k: 50
age: {newborn: 0, infant: 0, child: 0, teen: 0.12, young: 1, middle: 0.1, old: 0}
female_share: 1
only: {sex: F}
course: [hours, days]
findings:
  pregnancy: 0.88
  early_pregnancy: 0.65
  vaginal_bleeding: 0.98
  heavy_vaginal_bleeding: 0.58
  passage_of_tissue: 0.72
  open_cervical_os: 0.88
  retained_products: 0.68
  abdominal_pain: 0.82
  lower_abdominal_pain: 0.62
  pelvic_pain: 0.28
  absent_fetal_heartbeat: 0.25
  tachycardia: 0.28
  low_haemoglobin: 0.22
  raised_hcg: 0.32
  closed_cervical_os: 0.03
  fever: 0.03
settled_by: [Transvaginal ultrasound, "Speculum examination, blood count and Rh typing"]
treatments: [medication, surgery, observation]
