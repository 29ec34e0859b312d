# Model-written; not reviewed by a clinician.
name: Ovarian hyperstimulation syndrome
synonyms: [Ovarian hyperstimulation]
icd10cm: N98.1
urgency: urgent
department: gynaecology
summary: >-
  Within one to two weeks of gonadotropin stimulation and an hCG trigger for fertility treatment, a woman develops
  abdominal pain and distension, nausea, vomiting, rapid weight gain and breathlessness. She has ascites, reduced urine
  output and sometimes a pleural effusion. Hematocrit and white count are raised and sodium is low. Ultrasound shows
  both ovaries greatly enlarged by many cysts, with preserved flow and free fluid.
per_100k: 2
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 1, middle: 0.15, old: 0}
female_share: 1
only: {sex: F}
course: [days]
findings:
  fertility_treatment: 0.75
  fertility_drug: 0.65
  infertility: 0.55
  abdominal_distension: 0.85
  abdominal_pain: 0.78
  ascites: 0.68
  theca_lutein_cysts: 0.68
  nausea: 0.62
  vomiting: 0.42
  weight_gain: 0.48
  dyspnoea: 0.42
  raised_haemoglobin: 0.42
  oliguria: 0.22
  cxr.effusion: 0.25
  leucocytosis: 0.32
  pelvic_free_fluid: 0.35
  hyponatraemia: 0.2
  dx.polycystic_ovary_syndrome: 0.28
  fever: 0.03
settled_by: [Pelvic ultrasound, "Haematocrit, electrolytes and creatinine"]
treatments: [supportive, interventional]
