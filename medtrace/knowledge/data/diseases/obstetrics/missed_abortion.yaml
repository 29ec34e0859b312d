# Model-written; not reviewed by a clinician.
name: Missed abortion
synonyms: [Missed miscarriage, Silent miscarriage, Early fetal demise, Anembryonic pregnancy, Blighted ovum]
icd10cm: O02.1
urgency: urgent
department: obstetrics
is_a: spontaneous_abortion
summary: >-
  A woman less than 20 weeks pregnant attends a routine visit feeling well, though her nausea and breast tenderness have
  faded and she may have slight brown spotting. The cervical os is closed and the uterus is smaller than expected. Fetal
  heart tones cannot be heard. Ultrasound shows an intrauterine embryo without cardiac activity or an empty gestational
  sac, and beta-hCG has stopped rising.
per_100k: 50
age: {newborn: 0, infant: 0, child: 0, teen: 0.1, young: 1, middle: 0.12, old: 0}
female_share: 1
only: {sex: F}
course: [days, weeks]
findings:
  pregnancy: 0.95
  early_pregnancy: 0.72
  absent_fetal_heartbeat: 0.93
  closed_cervical_os: 0.72
  intrauterine_pregnancy: 0.5
  small_for_dates: 0.32
  vaginal_bleeding: 0.32
  raised_hcg: 0.3
  lower_abdominal_pain: 0.12
  previous_miscarriage: 0.15
  open_cervical_os: 0.01
  passage_of_tissue: 0.01
  fever: 0.01
settled_by: [Transvaginal ultrasound, Serial hCG]
treatments: [observation, medication, surgery]
