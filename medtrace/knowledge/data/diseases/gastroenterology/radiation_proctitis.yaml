# Model-written; not reviewed by a clinician.
name: Radiation proctitis
synonyms: [Radiation proctopathy, Radiation colitis]
icd10cm: K62.7
urgency: routine
department: gastroenterology
summary: >-
  Months to years after pelvic radiotherapy for prostate or cervical cancer, a patient has recurrent rectal bleeding,
  urgency, tenesmus, mucus discharge and loose stools, sometimes with iron deficiency. There is no fever. Sigmoidoscopy
  shows pale, friable rectal mucosa with multiple telangiectasias and occasionally a stricture.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.005, young: 0.06, middle: 0.5, old: 1}
female_share: 0.35
course: [weeks, months]
findings:
  radiotherapy: 0.98
  pelvic_irradiation: 0.75
  cancer: 0.9
  rectal_bleeding: 0.85
  tenesmus: 0.55
  diarrhoea: 0.55
  mucus_in_stool: 0.3
  anal_pain: 0.25
  faecal_incontinence: 0.18
  low_haemoglobin: 0.38
  gut_vascular_ectasia: 0.65
  continuous_colitis: 0.25
  fever: 0.02
settled_by: [Flexible sigmoidoscopy]
treatments: [medication, interventional]
