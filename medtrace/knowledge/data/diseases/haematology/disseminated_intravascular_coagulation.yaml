# Model-written; not reviewed by a clinician.
name: Disseminated intravascular coagulation
synonyms: [DIC, Consumptive coagulopathy, Consumption coagulopathy, Defibrination syndrome,
  Disseminated intravascular coagulopathy]
icd10cm: D65
urgency: emergency
department: haematology
summary: >-
  A critically ill patient with sepsis, major trauma, an obstetric catastrophe, pancreatitis or cancer starts oozing
  from venipuncture sites, wounds and mucosa, with petechiae, ecchymoses, hypotension and failing kidneys. Platelets and
  fibrinogen are low, PT and aPTT are both prolonged, and D-dimer and fibrin degradation products are very high. The
  smear shows schistocytes.
per_100k: 15
age: {newborn: 0.5, infant: 0.2, child: 0.15, teen: 0.2, young: 0.7, middle: 0.8, old: 1}
female_share: 0.52
course: [hours, days]
findings:
  thrombocytopenia: 0.96
  prolonged_pt: 0.92
  prolonged_aptt: 0.85
  low_fibrinogen: 0.75
  raised_d_dimer: 0.97
  schistocytes: 0.55
  puncture_site_oozing: 0.65
  petechiae: 0.55
  bruising: 0.5
  low_haemoglobin: 0.75
  sepsis: 0.45
  fever: 0.55
  hypotension: 0.6
  tachycardia: 0.75
  raised_creatinine: 0.45
  confusion: 0.35
  postpartum: 0.12
  trauma: 0.1
  cancer: 0.15
  gum_bleeding: 0.2
  haematuria: 0.2
  prolonged_bleeding_time: 0.6
  epistaxis: 0.18
  gastrointestinal_bleeding: 0.22
  prolonged_bleeding: 0.45
settled_by: [Clotting screen with fibrinogen and D-dimer, Platelet count and film]
treatments: [supportive]
