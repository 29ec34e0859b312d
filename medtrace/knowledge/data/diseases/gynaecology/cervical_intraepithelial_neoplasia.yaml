# Model-written; not reviewed by a clinician.
name: Cervical intraepithelial neoplasia
synonyms: [Cervical dysplasia, CIN, High-grade squamous intraepithelial lesion,
  Low-grade squamous intraepithelial lesion, Cervical carcinoma in situ]
icd10cm: N87.9
urgency: routine
department: gynaecology
summary: >-
  A sexually active woman in her twenties or thirties without symptoms has an abnormal screening Pap smear with
  koilocytes or a squamous intraepithelial lesion and a positive high-risk HPV test. Smoking, multiple partners and
  immunosuppression raise the risk. The cervix looks normal, but colposcopy shows acetowhite epithelium with punctation
  at the transformation zone. Biopsy shows dysplastic cells above an intact basement membrane.
per_100k: 120
age: {newborn: 0, infant: 0, child: 0, teen: 0.03, young: 1, middle: 0.4, old: 0.05}
female_share: 1
only: {sex: F}
course: [months]
findings:
  abnormal_smear: 0.96
  hpv_test: 0.62
  sexually_active: 0.62
  multiple_partners: 0.42
  smoking: 0.35
  unprotected_sex: 0.25
  previous_sti: 0.2
  oral_contraceptive: 0.22
  postcoital_bleeding: 0.08
  hiv_infection: 0.06
  cervical_lesion: 0.05
  weight_loss: 0.01
settled_by: [Colposcopy with biopsy, Cervical cytology and HPV test]
treatments: [observation, surgery]
