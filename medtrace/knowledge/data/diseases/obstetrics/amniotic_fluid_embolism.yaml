# Model-written; not reviewed by a clinician.
name: Amniotic fluid embolism
synonyms: [Anaphylactoid syndrome of pregnancy, Amniotic fluid embolus]
icd10cm: O88.12
urgency: emergency
department: obstetrics
summary: >-
  During labor, cesarean delivery or within minutes of birth, a woman suddenly becomes anxious and breathless, then
  cyanotic and profoundly hypotensive, with seizure, unresponsiveness or cardiac arrest. Bleeding from the uterus and
  intravenous sites soon follows. Tests show severe hypoxemia, low fibrinogen and platelets and prolonged clotting
  times, with pulmonary edema and right heart strain. Fetal squamous cells are found in the pulmonary vessels.
per_100k: 0.2
age: {newborn: 0, infant: 0, child: 0, teen: 0.04, young: 1, middle: 0.2, old: 0}
female_share: 1
only: {sex: F}
course: [hours]
findings:
  dyspnoea: 0.8
  sudden_dyspnoea: 0.55
  hypoxaemia: 0.88
  hypotension: 0.92
  tachycardia: 0.78
  postpartum: 0.58
  pregnancy: 0.68
  late_pregnancy: 0.55
  sudden_onset: 0.65
  puncture_site_oozing: 0.5
  low_fibrinogen: 0.52
  prolonged_pt: 0.52
  thrombocytopenia: 0.48
  postpartum_bleeding: 0.38
  cyanosis: 0.38
  confusion: 0.48
  seizure: 0.25
  cardiac_arrest: 0.3
  crackles: 0.3
  cxr.edema: 0.3
  uterine_contractions: 0.3
  fetal_distress: 0.25
  fever: 0.04
settled_by: [Clinical diagnosis, "Coagulation panel, blood gas and echocardiography"]
treatments: [supportive]
