# Model-written; not reviewed by a clinician.
name: Cervical cancer
synonyms: [Cervical carcinoma, Squamous cell carcinoma of the cervix, Carcinoma of the cervix, Invasive cervical cancer,
  Cervical squamous cell carcinoma]
icd10cm: C53.9
urgency: urgent
department: gynaecology
summary: >-
  A woman in her forties who has missed Pap screening has bleeding after intercourse, irregular spotting and a watery,
  bloody or foul discharge. She smokes, began sex early, has had many partners or has HIV. Speculum examination shows a
  friable exophytic or ulcerated mass on the cervix. Advanced disease causes pelvic pain, leg swelling and
  hydronephrosis. Biopsy shows invasive squamous carcinoma with high-risk HPV.
per_100k: 8
age: {newborn: 0, infant: 0, child: 0, teen: 0.003, young: 0.65, middle: 1, old: 0.55}
female_share: 1
only: {sex: F}
course: [weeks, months]
findings:
  vaginal_bleeding: 0.88
  postcoital_bleeding: 0.62
  cervical_lesion: 0.75
  friable_cervix: 0.4
  intermenstrual_bleeding: 0.35
  vaginal_discharge: 0.42
  foul_vaginal_discharge: 0.25
  multiple_partners: 0.38
  smoking: 0.45
  hpv_test: 0.28
  abnormal_smear: 0.32
  pelvic_pain: 0.3
  dyspareunia: 0.2
  weight_loss: 0.22
  malignant_cells: 0.32
  hydronephrosis: 0.12
  hiv_infection: 0.08
  previous_sti: 0.2
  fever: 0.02
  heavy_vaginal_bleeding: 0.2
settled_by: [Colposcopy with cervical biopsy, Pelvic MRI for staging]
treatments: [surgery, radiotherapy, chemotherapy]
