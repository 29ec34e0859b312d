# Model-written; not reviewed by a clinician.
name: Uraemic platelet dysfunction
synonyms: [Uremic platelet dysfunction, Uremic bleeding, Uremic coagulopathy, Uremic thrombocytopathy,
  Platelet dysfunction due to uremia]
icd10cm: D69.1
urgency: urgent
department: nephrology
summary: >-
  An adult with advanced kidney failure or missed dialysis has bruising, nosebleeds, gum bleeding or persistent oozing
  from catheter and needle sites. Urea nitrogen and creatinine are very high and there is anemia. Platelet count, PT and
  aPTT are normal, while bleeding time is prolonged and platelet aggregation is impaired.
per_100k: 3
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.04, young: 0.25, middle: 0.8, old: 1}
female_share: 0.45
course: [days, weeks]
findings:
  chronic_kidney_disease: 0.88
  raised_urea: 0.97
  raised_creatinine: 0.98
  prolonged_bleeding_time: 0.88
  easy_bruising: 0.6
  puncture_site_oozing: 0.4
  epistaxis: 0.35
  gum_bleeding: 0.25
  prolonged_bleeding: 0.4
  on_dialysis: 0.4
  low_haemoglobin: 0.85
  abnormal_platelet_aggregation: 0.6
  thrombocytopenia: 0.08
  prolonged_pt: 0.03
  prolonged_aptt: 0.04
settled_by: [Platelet function test, Urea and creatinine]
treatments: [medication, supportive]
