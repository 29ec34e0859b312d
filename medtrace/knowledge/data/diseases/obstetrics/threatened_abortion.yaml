# Model-written; not reviewed by a clinician.
name: Threatened abortion
synonyms: [Threatened miscarriage]
icd10cm: O20.0
urgency: urgent
department: obstetrics
summary: >-
  A woman less than 20 weeks pregnant, usually in the first trimester, has light vaginal bleeding with little or mild
  cramping. She has passed no tissue and is hemodynamically stable. Speculum examination shows a little blood and a
  closed cervical os, and the uterus matches dates. Ultrasound shows a live intrauterine pregnancy with fetal cardiac
  activity, sometimes with a small subchorionic hematoma.
per_100k: 150
age: {newborn: 0, infant: 0, child: 0, teen: 0.12, young: 1, middle: 0.08, old: 0}
female_share: 1
only: {sex: F}
course: [hours, days]
findings:
  pregnancy: 0.92
  early_pregnancy: 0.7
  vaginal_bleeding: 0.98
  closed_cervical_os: 0.82
  fetal_heartbeat: 0.78
  intrauterine_pregnancy: 0.65
  lower_abdominal_pain: 0.35
  pelvic_pain: 0.2
  raised_hcg: 0.4
  positive_pregnancy_test: 0.35
  missed_period: 0.25
  retroplacental_haematoma: 0.12
  open_cervical_os: 0.01
  passage_of_tissue: 0.01
  absent_fetal_heartbeat: 0.01
  fever: 0.01
settled_by: [Transvaginal ultrasound, Speculum examination and Rh typing]
treatments: [observation]
